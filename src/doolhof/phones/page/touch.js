// Browsers send no click while a second finger is down, such as a thumb that rests on the edge. This sends it.

const LONGEST_TAP = 700; // milliseconds
const FURTHEST_MOVE = 12; // pixels

const touches = new Map(); // by their identifier: where and when each began, and whether another was down too

addEventListener("touchstart", (event) => {
  for (const { identifier, clientX, clientY } of event.changedTouches) {
    touches.set(identifier, { clientX, clientY, began: event.timeStamp });
  }
  if (event.touches.length > 1) for (const touch of touches.values()) touch.shared = true;
});

addEventListener(
  "touchend",
  (event) => {
    for (const { identifier, clientX, clientY, target } of event.changedTouches) {
      const start = touches.get(identifier);
      touches.delete(identifier);
      if (!start?.shared) continue;
      if (event.cancelable) event.preventDefault(); // in case this browser does send one
      const moved = Math.hypot(clientX - start.clientX, clientY - start.clientY);
      if (moved < FURTHEST_MOVE && event.timeStamp - start.began < LONGEST_TAP) target.closest?.("button")?.click();
    }
  },
  { passive: false },
);
