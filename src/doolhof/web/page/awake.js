// Keeps a screen on that nobody touches for minutes: one that watches, or one that several players share.

import { BASE } from "./storage.js";

let wanted = false;
let lock = null; // a promise of the wake lock
let video = null;

/** The wake lock exists only on HTTPS and loopback. Elsewhere, a screen stays on while a video plays. */
function update() {
  const stayOn = wanted && !document.hidden;
  if (navigator.wakeLock) updateLock(stayOn);
  else if (stayOn)
    playVideo().catch(() => null); // it may play only after a tap, and each tap tries again
  else video?.pause();
}

function updateLock(stayOn) {
  if (stayOn) {
    lock ??= navigator.wakeLock.request("screen").catch(() => (lock = null)); // such as on a low battery
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

/** Safari lets the screen sleep during a video with `loop`. It plays a file only in ranges, but a blob whole. */
async function playVideo() {
  video ??= Object.assign(document.createElement("video"), { playsInline: true, onended: update });
  if (!video.src) video.src = URL.createObjectURL(await (await fetch(`${BASE}awake.mp4`)).blob());
  await video.play();
}

export function keepAwake(isWanted) {
  if (wanted === isWanted) return;
  wanted = isWanted;
  update();
}

document.addEventListener("visibilitychange", update);
addEventListener("click", update);
