// For a child who cannot read, and in the first lessons: a hand that points at what to tap next.

import { placeOn } from "../overlays.js";
import { byId } from "../pictures.js";
import { isGoal, mainAction, mayWalk, nextPartOf, plannedPush, shownMaze, state, trying } from "../state.js";
import { arrows, squares } from "./maze.js";

const WAIT_FOR_TIP = 12000; // milliseconds since the position changed, after which it suggests a tip

let timer = null;

/** A treasure within reach comes before anything else that the child has chosen. */
function nextTap() {
  const { table, plan, showsTip } = state;
  const [maze, suggestion] = [shownMaze(), table.suggestion];
  const treasure = mayWalk() && Object.keys(maze.walks).find((square) => isGoal(maze, square));
  if (treasure) return plan.square && isGoal(maze, plan.square) ? byId("go") : squares.get(treasure);
  const followed = suggestion && trying() && plannedPush() === `${suggestion.arrow} ${suggestion.tile}`;
  // Children tap their own animal for fun. Another push may well find something.
  const staysForFun = trying() && plan.square === maze.pawns[table.seat] && !showsTip;
  if (staysForFun && !followed) return suggestion ? arrows.get(suggestion.arrow) : byId("tip");
  if (staysForFun && plan.square !== suggestion.square) return squares.get(suggestion.square);
  if (mainAction().request && (plan.square || table.step === "move")) return byId("go");
  if (suggestion && table.step === "move") return squares.get(suggestion.square);
  if (suggestion && !plan.arrow) return arrows.get(suggestion.arrow);
  if (suggestion && plan.arrow === suggestion.arrow && !followed) return byId("spare");
  if (followed && table.exercise) return byId("go");
  return followed ? squares.get(suggestion.square) : null;
}

/** Until the child has done it. */
function partAskedFor() {
  const { tip, part } = state.askedFor;
  if (part !== nextPartOf(tip)) return null;
  return { arrow: arrows.get(tip.arrow), tile: byId("spare"), square: squares.get(tip.square) }[part];
}

export function pointHand() {
  const { table, replayed, changedAt } = state;
  const helps = table?.guided && table.step && !replayed;
  const wait = changedAt + WAIT_FOR_TIP - performance.now();
  const unasked = helps && (nextTap() ?? (wait <= 0 ? byId("tip") : null));
  const target = table?.step && state.askedFor ? partAskedFor() : unasked;
  const tipMayBlink = table?.little && table.step && !table.guided && !target;
  byId("tip").classList.toggle("blinks", Boolean(tipMayBlink) && wait <= 0);
  clearTimeout(timer);
  if ((helps || tipMayBlink) && wait > 0) timer = setTimeout(pointHand, wait);
  byId("hand").hidden = !target;
  if (target) pointAt(target);
}

/** The hand points from below, or from above if it would not fit in the window. */
function pointAt(target) {
  const [hand, { top, height }] = [byId("hand"), target.getBoundingClientRect()];
  hand.classList.toggle("from-above", top + height / 2 + hand.offsetHeight > innerHeight);
  placeOn(hand, target);
}

new ResizeObserver(pointHand).observe(byId("maze"));
