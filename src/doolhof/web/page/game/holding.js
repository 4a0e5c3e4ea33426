// On a shared screen, a secret card is on the page only while its owner presses and holds the card, or the space bar.

import { hideNotice, notice, refuse } from "../overlays.js";
import { byId } from "../pictures.js";
import { cardSeat, mustHold, request, state } from "../state.js";
import { choose } from "./plan.js";
import { draw, stopShowing } from "./show.js";

const HOLD = 250; // milliseconds before the card is asked for, so that brushing a picture shows nothing

let press = null; // the `pointerId`, the card's `seat`, and whether it `wasAsked` for
let timer = null;

function startPress({ target, pointerId, button }) {
  if (!target.closest("[data-holds]") || press || button) return;
  press = { pointerId, seat: cardSeat(), wasAsked: false };
  timer = setTimeout(askForCard, HOLD);
}

function askForCard() {
  press.wasAsked = request({ seat: press.seat, card: true });
}

/** By a key, which needs no wait. On a phone it lifts the card's cover. */
export function pressCard() {
  if (press) return;
  if (mustHold()) {
    press = { seat: cardSeat() };
    askForCard();
  } else if (state.table.shut) {
    refuse(state.look.words.toTake);
  } else {
    state.isUncovered = true;
    draw();
  }
}

function endPress({ pointerId }) {
  if (!press || pointerId !== press.pointerId) return;
  if (!press.wasAsked && state.connected) notice(state.look.words.toHold);
  letGo();
}

/** A card that arrives after its owner has let go is dropped. */
export function showHeld({ tip, ...card }) {
  if (!press?.wasAsked || card.seat !== press.seat || card.game !== state.table?.game || state.held) return;
  const hasTip = Boolean(tip) && card.position === state.table.position;
  hideNotice();
  state.held = { ...card, hasTip };
  if (hasTip) {
    const { arrow, tile, square, trial, text } = tip;
    stopShowing();
    Object.assign(state, { plan: { arrow, tile, square }, trial, note: text });
  }
  draw();
}

/** A card stays in view while others play. It goes if it changes, or if the screen goes on to the next player. */
export function followTable(before, table) {
  const found = ({ players }) =>
    players.find((player) => player.colour === (press?.seat ?? state.lentTo))?.found.length;
  const isSameCard = before?.game === table.game && found(before) === found(table);
  const goesOn = table.seat && table.seat !== before?.seat && table.seat !== press?.seat;
  const hasOldTip = state.held?.hasTip && before.position !== table.position;
  if (!isSameCard || goesOn || hasOldTip || (press && !table.shared?.includes(press.seat))) letGo();
}

/** Before a tap with another finger, which must not choose or play from a secret tip. */
function putTipAway() {
  if (state.held?.hasTip) letGo();
}

/** Nothing of a secret tip stays, but the big button can play it. */
export function letGo() {
  const { held, lentTo, isUncovered } = state;
  clearTimeout(timer);
  press = null;
  Object.assign(state, { held: null, lentTo: null, isUncovered: false });
  if (!state.table) return;
  if (held?.hasTip) {
    state.hasSeenTip = true;
    choose({ arrow: null, tile: null, square: null });
  } else if (held || lentTo || isUncovered) {
    draw();
  }
}

addEventListener("pointerdown", startPress);
addEventListener("pointerup", endPress);
addEventListener("pointercancel", letGo);
addEventListener("click", putTipAway, true);
addEventListener("keydown", (event) => event.repeat || putTipAway(), true);
addEventListener("blur", letGo);
document.addEventListener("visibilitychange", letGo);
// A long press would open it: on Windows only after the finger has lifted.
byId("table").addEventListener("contextmenu", (event) => event.preventDefault());
