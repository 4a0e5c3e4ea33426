// Puts the game on the page: as it is now, the turn that has just been played, or the last turns again.

import { celebrate } from "../overlays.js";
import { byId } from "../pictures.js";
import { state } from "../state.js";
import { pointHand } from "./hand.js";
import { drawMaze, slide, walkPawn } from "./maze.js";
import { drawPanel } from "./panel.js";
import { playSound } from "./sounds.js";

const PAUSE_AFTER_REPLAY = 1300; // milliseconds, after each turn
const PAUSE_BEFORE_PLAN = 700;
const PAUSE_AFTER_CHEER = 1000;

let timer = null;
let cheerTimer = null;

export function draw() {
  drawPanel();
  drawMaze();
  pointHand();
}

/** Stop a replay, or stop keeping the plan off the board. Returns whether the board showed something else. */
export function stopShowing() {
  const wasShowing = Boolean(state.replayed || state.planIsHidden);
  clearTimeout(timer);
  Object.assign(state, { replayed: null, planIsHidden: false });
  return wasShowing;
}

function backToThePresent() {
  stopShowing();
  draw();
}

function cheerFor(cheer) {
  celebrate(cheer);
  playSound(cheer.sound);
}

export function stopCheering() {
  clearTimeout(cheerTimer);
  byId("cheer").hidden = true;
}

/** Show one turn, as the terminal does. */
export function showReplayed(turn) {
  state.replayed = turn;
  draw();
  return walkPawn(turn, slide(turn.arrow));
}

export function replay(turns = state.table.turns) {
  stopShowing();
  const [turn, ...later] = turns;
  if (!turn) return draw();
  timer = setTimeout(replay, showReplayed(turn) + PAUSE_AFTER_REPLAY, later);
}

/** Draw a new position. The change from `before` is animated, if that was one action or one whole turn ago. */
export function showChange(before, pushWasShown) {
  const { table, keptPlan } = state;
  const [was, last] = [before.last, table.last];
  const pushed = last?.number === (was?.number ?? 0) + 1;
  const walked = last?.walk && (pushed || (last.number === was?.number && !was.walk));
  state.planIsHidden = Boolean(keptPlan && (pushed || walked));
  draw();
  let delay = pushed && !pushWasShown ? slide(last.arrow) : 0; // or else it has slid in its try
  if (walked) delay = walkPawn(last, delay);
  if (state.planIsHidden) timer = setTimeout(backToThePresent, delay + PAUSE_BEFORE_PLAN);
  const cheer = walked && table.cheer;
  if (cheer) {
    clearTimeout(cheerTimer); // after quick turns, an earlier find must not cover a win
    cheerTimer = setTimeout(cheerFor, delay, cheer);
  }
  const turnBegins = table.step && !(before.step && before.seat === table.seat);
  if (turnBegins) setTimeout(playSound, delay + (cheer ? PAUSE_AFTER_CHEER : 0), "turn");
  if (turnBegins && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}
