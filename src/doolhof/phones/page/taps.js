// What each tap in a game does: it changes the plan, or asks the game for something.

import { ask, refuse } from "./overlays.js";
import { byId } from "./pictures.js";
import { draw, replay, stopShowing } from "./show.js";
import { playSound } from "./sounds.js";
import {
  mainAction,
  mayWalk,
  plannedPush,
  prompt,
  shownMaze,
  spare,
  state,
  tilesKey,
  troubleWords,
  trying,
} from "./state.js";
import { coveredSeat, muted, watching } from "./storage.js";

const TAP_GUARD = 500; // milliseconds after a change in which a tap plays nothing: it was meant for the old position
const ANSWER_TIME = 5000; // for which an action that has been sent is not sent again

let send = null;

/** Returns whether it could be sent. */
export function request(what) {
  const sent = send({ seat: state.table.seat, position: state.table.position, ...what });
  if (!sent) refuse(troubleWords.offline);
  return sent;
}

/** Change the plan, and remember it for when the maze changes. A tip's sentence goes with the plan that it was for. */
export function choose(changes, note = "") {
  const before = plannedPush();
  Object.assign(state.plan, changes);
  const { plan, table } = state;
  state.note = note;
  state.chosenPlan = plan.arrow && {
    turn: `${plannedPush()} ${plan.square ?? ""}`.trim(),
    tiles: tilesKey(table.maze),
  };
  if (!plan.arrow) state.trial = null;
  else if (plannedPush() !== before) request({ try: plannedPush() });
  draw();
}

/** The second half of a double tap is dropped without a word, however slow the network is. */
function playMainAction() {
  const [{ request: action }, now] = [mainAction(), performance.now()];
  if (!action || (trying() && state.trial.push !== plannedPush())) return; // never a push that is not on show yet
  if (state.sentAt !== null && now - state.sentAt < ANSWER_TIME) return;
  if (now - state.changedAt < TAP_GUARD) return state.ownChange || refuse(state.look.words.late);
  if (request(action)) state.sentAt = now;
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
  if (!state.table.secret) return;
  state.covered = !state.covered;
  coveredSeat.set(state.covered ? state.table.seat : "");
  if (state.covered && state.note) choose({ arrow: null, tile: null, square: null }); // a tip's path gives it away
  draw();
}

/** "Stay" only chooses, since it takes the place of "back" and may be tapped for that. */
function stayOrGoBack() {
  choose({ arrow: null, square: trying() ? null : state.table.maze.pawns[state.table.seat] });
}

function leave() {
  const { table, look } = state;
  ask("door", table.seat ? look.words.giveUp : look.words.stopWatching, look.words, () => {
    watching.set("");
    send({ leave: true });
  });
}

function toggleSound() {
  muted.set(muted.get() ? "" : "yes");
  playSound("turn");
  draw();
}

export function listenForTaps(sendMessage) {
  send = sendMessage;
  byId("card").onclick = coverCard;
  byId("spare").onclick = onTheBoard(turnSpare);
  byId("tip").onclick = () => request({ tip: true });
  byId("other").onclick = onTheBoard(stayOrGoBack);
  byId("go").onclick = playMainAction;
  byId("replay").onclick = () => replay(state.replayed ? [] : state.table.turns);
  byId("sound").onclick = toggleSound;
  byId("leave").onclick = leave;
}
