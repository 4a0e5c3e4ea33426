// Makes taps mean what was meant: a resting thumb blocks none, and a double tap's second half does nothing new.

const LONGEST_TAP = 700; // milliseconds
const DOUBLE_TAP = 400;
const FURTHEST_MOVE = 12; // pixels

const touches = new Map(); // by their identifier: where and when each began, and whether another was down too
let lastTap = null;

addEventListener("touchstart", (event) => {
  for (const { identifier, clientX, clientY } of event.changedTouches) {
    touches.set(identifier, { clientX, clientY, began: event.timeStamp });
  }
  if (event.touches.length > 1) for (const touch of touches.values()) touch.shared = true;
});

/** Browsers send no click while a second finger is down, such as a thumb that rests on the edge. This sends it. */
function clickAnyway(event) {
  for (const { identifier, clientX, clientY, target } of event.changedTouches) {
    const start = touches.get(identifier);
    touches.delete(identifier);
    if (!start?.shared) continue;
    if (event.cancelable) event.preventDefault(); // in case this browser does send one
    const moved = Math.hypot(clientX - start.clientX, clientY - start.clientY);
    if (moved >= FURTHEST_MOVE || event.timeStamp - start.began >= LONGEST_TAP) continue;
    target.closest?.("button:enabled")?.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX, clientY }));
  }
}

/** A quick second tap on the same spot counts only if that spot still has the same button, with the same words. */
function dropSecondHalf(event) {
  const { clientX: x, clientY: y, timeStamp: time } = event;
  const button = event.target.closest("button, a, [role=alert]");
  if (lastTap && time - lastTap.time < DOUBLE_TAP) {
    const { left, right, top, bottom } = lastTap.box;
    const isSameSpot = left < x && x < right && top < y && y < bottom;
    if (isSameSpot && (button !== lastTap.button || button.textContent !== lastTap.text)) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
  }
  lastTap = button && { button, time, text: button.textContent, box: button.getBoundingClientRect() };
}

addEventListener("touchend", clickAnyway, { passive: false });
addEventListener("click", dropSecondHalf, true);
