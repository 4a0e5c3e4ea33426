// What each of the terminal's keys does in a game. Each does what a tap would.

import { nearest } from "../focus.js";
import { byId } from "../pictures.js";
import { shownMaze, state, trying } from "../state.js";
import { letGo, pressCard } from "./holding.js";
import { arrows, squares } from "./maze.js";
import { choose } from "./plan.js";
import { pushAsPlanned, stay, tapArrow, tapSquare, turnSpare } from "./taps.js";

const BUTTONS = { tip: "tip", take_back: "take-back", recap: "replay", help: "rules", quit: "door", phones: "door" };

let column = null; // the letter of a square's name, until its digit comes
let isPeeking = false;

function click(button) {
  if (button?.getClientRects().length) button.click();
}

/** Clockwise, from the top left corner. */
function arrowsInOrder() {
  const angle = (arrow) => {
    const half = (state.table.size - 1) / 2;
    return (Math.atan2(arrow[1] - 1 - half, arrow.charCodeAt(0) - 97 - half) + 2.75 * Math.PI) % (2 * Math.PI);
  };
  return [...arrows.keys()]
    .filter((arrow) => arrow !== state.table.barred)
    .sort((one, other) => angle(one) - angle(other));
}

/** One key, pressed again and again, goes round all the arrows. After the push it moves among the lit squares. */
function move(direction) {
  const { table, plan } = state;
  if (table.step === "move") {
    const lit = Object.keys(table.maze.walks).map((square) => squares.get(square));
    const next = nearest(squares.get(plan.square ?? table.maze.pawns[table.seat]), lit, direction);
    if (next) tapAndFocus(tapSquare, next.dataset.square, next);
    return;
  }
  const all = arrowsInOrder();
  const step = direction[0] + direction[1] > 0 ? 1 : all.length - 1;
  const arrow = plan.arrow ? all[(all.indexOf(plan.arrow) + step) % all.length] : all[0];
  tapAndFocus(tapArrow, arrow, arrows.get(arrow));
}

/** The focus makes a screen reader say what lies there. */
function tapAndFocus(tap, name, node) {
  tap(name);
  node.focus({ preventScroll: true });
}

/** A name only chooses, where a second tap would turn the spare or walk. */
function chooseByName(name) {
  const isArrow = arrows.has(name) && state.table.step !== "move" && !(trying() && name in shownMaze().walks);
  if (!squares.has(name) || name === (isArrow ? state.plan.arrow : state.plan.square)) return;
  tapAndFocus(isArrow ? tapArrow : tapSquare, name, (isArrow ? arrows : squares).get(name));
}

function pressEnter() {
  const { table, plan, replayed } = state;
  if (table.over) click(byId("next").firstChild);
  else if (table.step === "shift" && plan.arrow && !plan.square && !replayed && !state.planIsHidden) pushAsPlanned();
  else click(byId("go"));
}

const stepButton = (key) => byId("next").querySelector(`[data-key=${key}]`);

/** Returns whether the key means something here. */
export function pressInGame(command, key, direction) {
  // A key counts at once after this page's own push. The short wait there is against double taps only.
  if (state.table.step === "move" && state.ownChange) state.changedAt = -Infinity;
  const letter = column;
  column = /^[a-g]$/.test(key) ? key : null;
  if (column) return true;
  if (letter && /^[1-7]$/.test(key)) chooseByName(letter + key);
  else if (direction && state.table.over) return false;
  else if (direction) move(direction);
  else if (command === "peek") {
    isPeeking = true;
    pressCard();
  } else if (command === "confirm") pressEnter();
  else if (command === "turn" || command === "turn_back") turnSpare(command === "turn" ? 1 : -1);
  else if (command === "stay") stay();
  else if (command === "cancel") choose({ arrow: null, square: null });
  else if (command === "retry" || command === "solution") click(stepButton(command));
  else if (command in BUTTONS) click(byId(BUTTONS[command]));
  else return false;
  return true;
}

export function releaseInGame(command) {
  if (command !== "peek" || !isPeeking) return false;
  isPeeking = false;
  letGo();
  return true;
}
