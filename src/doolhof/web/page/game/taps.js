// What each tap in a game does: it changes the plan, or asks the game for something.

import { openDoor } from "../door.js";
import { ask, notice, refuse } from "../overlays.js";
import { byId } from "../pictures.js";
import {
  cardSeat,
  mainAction,
  mayWalk,
  plannedPush,
  prompt,
  request,
  send,
  shownMaze,
  spare,
  state,
  trying,
} from "../state.js";
import { coveredSeat, muted } from "../storage.js";
import { choose } from "./plan.js";
import { draw, replay, stopShowing } from "./show.js";
import { playSound } from "./sounds.js";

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

/** A typed push need not wait until it is on show. */
export function pushAsPlanned() {
  act({ push: plannedPush() });
}

/** A tap on a board that shows an earlier maze only brings the present one back. */
function onTheBoard(tap) {
  return (argument) => {
    if (stopShowing()) draw();
    else if (state.table.mayPlan) tap(argument);
  };
}

/** After the real push, a try would hide the squares to walk to. */
function beforeThePush(tap) {
  return onTheBoard((argument) =>
    state.table.step === "move" ? refuse(state.look.words.alreadyPushed) : tap(argument),
  );
}

export const turnSpare = beforeThePush((by) => {
  const spares = state.table.spares;
  choose({ tile: spares[(spares.indexOf(spare()) + by + spares.length) % spares.length], square: null });
});

export const tapArrow = beforeThePush((arrow) => {
  const { table, plan, look } = state;
  if (arrow === table.barred) return refuse(look.words.barred);
  if (arrow === plan.arrow) return turnSpare(1);
  const followsHand = table.little && arrow === table.suggestion?.arrow && !plan.tile;
  choose({ arrow, square: null, ...(followsHand && { tile: table.suggestion.tile }) });
});

export const tapSquare = onTheBoard((square) => {
  const { table, plan, look } = state;
  if (!trying() && table.step !== "move") return square in table.arrows ? tapArrow(square) : refuse(prompt());
  if (!(square in shownMaze().walks)) return refuse(look.words.noCorridor);
  if (square !== plan.square) return choose({ square });
  // Children tap their own animal for fun, so that alone does not stay.
  if (mayWalk() && square !== shownMaze().pawns[table.seat]) playMainAction();
});

export const stay = onTheBoard(() => {
  const { table } = state;
  if (table.step === "move") act({ walk: table.maze.pawns[table.seat] });
  else refuse(prompt());
});

function tapCard() {
  const { table } = state;
  if (table.shut && !state.lentTo) return refuse(state.look.words.toTake);
  if (!table.secret || table.shared) return;
  state.covered = !state.covered;
  coveredSeat.set(state.covered ? table.seat : "");
  if (state.covered && state.showsTip) choose({ arrow: null, tile: null, square: null }); // its path gives it away
  draw();
}

/** A waiting player's card needs a yes first. They then hold the card, as the mover does. */
function tapPlayer({ target }) {
  const [{ table, look }, colour] = [state, target.closest("button")?.dataset.seat];
  if (!colour) return;
  if (colour === cardSeat()) return table.shut && !state.lentTo ? refuse(look.words.toTake) : notice(look.words.toHold);
  const lend = () => {
    state.lentTo = colour === table.seat ? null : colour;
    draw();
    return true;
  };
  if (colour === table.seat) return lend();
  ask(`${colour}-pawn`, [table.cardQuestions[colour]], { yes: lend, holds: () => state.table?.seat === table.seat });
}

function toggleSound() {
  muted.set(muted.get() ? "" : "yes");
  playSound("turn");
  draw();
}

byId("card").onclick = tapCard;
byId("players").onclick = tapPlayer;
byId("spare").onclick = () => turnSpare(1);
byId("tip").onclick = () => request({ tip: true });
byId("other").onclick = () => (byId("other").value === "stay" ? stay() : choose({ arrow: null, square: null }));
byId("go").onclick = playMainAction;
byId("next").onclick = ({ target }) =>
  target.dataset.key && send({ next: target.dataset.key, position: state.table.position });
byId("take-back").onclick = () => act({ takeBack: true });
byId("replay").onclick = () => replay(state.replayed ? [] : state.table.turns);
byId("sound").onclick = toggleSound;
byId("rules").onclick = () => send({ help: true });
byId("door").onclick = () => openDoor(state.table.door);
