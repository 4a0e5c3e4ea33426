// What each tap in a game does: it changes the plan, or asks the game for something.

import { ask, choice, offer, refuse } from "./overlays.js";
import { byId } from "./pictures.js";
import { choose } from "./plan.js";
import { draw, replay, stopShowing } from "./show.js";
import { playSound } from "./sounds.js";
import { mainAction, mayWalk, plannedPush, prompt, request, send, shownMaze, spare, state, trying } from "./state.js";
import { BASE, coveredSeat, muted, watching } from "./storage.js";

const TAP_GUARD = 500; // milliseconds after a change in which a tap plays nothing: it was meant for the old position
const ANSWER_TIME = 5000; // for which an action that has been sent is not sent again

/** Ask for a change to the game. The second half of a double tap is dropped silently, however slow the network is. */
function act(action) {
  const now = performance.now();
  if (state.sentAt !== null && now - state.sentAt < ANSWER_TIME) return;
  if (now - state.changedAt < TAP_GUARD) return state.ownChange || refuse(state.look.words.late);
  if (request(action)) Object.assign(state, { sentAt: now, unanswered: action.push || action.walk ? action : null });
}

function playMainAction() {
  const action = mainAction().request;
  if (action && !(trying() && state.trial.push !== plannedPush())) act(action); // never a push that is not on show yet
}

/** After a little one's real push, a try would hide the squares that they are to walk to. */
const mustWalk = () => state.table.little && state.table.step === "move";

/** A tap on a board that shows an earlier maze only brings the present one back. */
function onTheBoard(tap) {
  return (name) => {
    if (stopShowing()) draw();
    else if (state.table.mayPlan) tap(name);
  };
}

function turnSpare() {
  const spares = state.table.spares;
  if (mustWalk()) return refuse(prompt());
  choose({ tile: spares[(spares.indexOf(spare()) + 1) % spares.length], square: null });
}

export const tapArrow = onTheBoard((arrow) => {
  const { table, plan, look } = state;
  if (mustWalk()) return refuse(prompt());
  if (arrow === table.barred) return refuse(look.words.barred);
  if (arrow === plan.arrow) return turnSpare();
  const followsHand = arrow === table.suggestion?.arrow && !plan.tile;
  choose({ arrow, square: null, ...(followsHand && { tile: table.suggestion.tile }) });
});

export const tapSquare = onTheBoard((square) => {
  const { table, plan, look } = state;
  if (!trying() && table.step !== "move") return square in table.arrows ? tapArrow(square) : refuse(prompt());
  if (!(square in shownMaze().walks)) return refuse(look.words.noCorridor);
  if (square !== plan.square) return choose({ square });
  // Children tap their own animal for fun, so only the big button stays.
  if (mayWalk() && square !== shownMaze().pawns[table.seat]) playMainAction();
});

function coverCard() {
  if (!state.table.secret || state.table.shared) return;
  state.covered = !state.covered;
  coveredSeat.set(state.covered ? state.table.seat : "");
  if (state.covered && state.showsTip) choose({ arrow: null, tile: null, square: null }); // its path gives it away
  draw();
}

/** "Stay" only chooses, since it takes the place of "back" and may be tapped for that. */
function stayOrGoBack() {
  choose({ arrow: null, square: trying() ? null : state.table.maze.pawns[state.table.seat] });
}

function openDoor() {
  const { table, look } = state;
  const words = look.words;
  const holds = () => state.table?.game === table.game;
  if (!table.seat && !table.shared) return ask("door", [words.stopWatching], { yes: backToLobby, holds });
  const choices = table.door.map((each) => choice("button", each.picture, each.label, () => send(each.send)));
  const watchTab = choice("a", "eye", words.watchTab, () => true);
  Object.assign(watchTab, { href: `${BASE}?watch`, target: "_blank", rel: "noopener" });
  choices.push(choice("button", "door", words.otherScreen, backToLobby), watchTab);
  offer([table.door.length ? words.leaving : words.door], choices, { holds });
}

function backToLobby() {
  const sent = send({ free: true });
  if (sent) watching.set("");
  return sent;
}

function toggleSound() {
  muted.set(muted.get() ? "" : "yes");
  playSound("turn");
  draw();
}

byId("card").onclick = coverCard;
byId("spare").onclick = onTheBoard(turnSpare);
byId("tip").onclick = () => request({ tip: true });
byId("other").onclick = onTheBoard(stayOrGoBack);
byId("go").onclick = playMainAction;
byId("next").onclick = ({ target }) => target.value && act({ next: target.value });
byId("take-back").onclick = () => act({ takeBack: true });
byId("replay").onclick = () => replay(state.replayed ? [] : state.table.turns);
byId("sound").onclick = toggleSound;
byId("door").onclick = openDoor;
