// On a shared screen, a secret card is on the page only while its owner presses and holds their picture.

import { hideNotice, notice } from "./overlays.js";
import { draw, stopShowing } from "./show.js";
import { request, state } from "./state.js";

const HOLD = 250; // milliseconds before the card is asked for, so that brushing a picture shows nothing

let press = null; // the `pointerId`, the `seat` of the picture, and whether its card `wasAsked` for
let timer = null;
let ownChoices = null; // the player's, while a tip is shown in their place

function startPress({ target, pointerId, button }) {
  const seat = target.closest("[data-holds]")?.dataset.holds;
  if (!seat || press || button) return;
  press = { pointerId, seat, wasAsked: false };
  timer = setTimeout(() => (press.wasAsked = request({ seat, card: true })), HOLD);
}

function endPress({ pointerId }) {
  if (pointerId !== press?.pointerId) return;
  if (!press.wasAsked && state.connected) notice(state.look.words.toHold);
  letGo();
}

/** A card that arrives after its owner has let go is dropped. */
export function showHeld({ tip, ...card }) {
  if (!press?.wasAsked || card.seat !== press.seat || card.position !== state.table?.position || state.held) return;
  stopShowing();
  hideNotice();
  state.held = { ...card, hasTip: Boolean(tip) };
  if (tip) {
    const { arrow, tile, square, trial, text } = tip;
    ownChoices = { plan: state.plan, trial: state.trial, note: state.note };
    Object.assign(state, { plan: { arrow, tile, square }, trial, note: text });
  }
  draw();
}

/** Before a tap with another finger, which must not choose or play from a secret tip. */
export function putTipAway() {
  if (ownChoices) letGo();
}

export function letGo() {
  clearTimeout(timer);
  press = null;
  if (!state.held) return;
  Object.assign(state, ownChoices, { held: null });
  ownChoices = null;
  draw();
}

addEventListener("pointerdown", startPress);
addEventListener("pointerup", endPress);
addEventListener("pointercancel", letGo);
addEventListener("click", putTipAway, true);
addEventListener("blur", letGo);
document.addEventListener("visibilitychange", letGo);
addEventListener("contextmenu", (event) => press && event.preventDefault()); // a long press would open it
