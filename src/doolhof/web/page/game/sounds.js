// A few short sounds, which are synthesised. iPhones cannot vibrate, so a sound is their only signal.

import { muted } from "../storage.js";

const NOTE = 0.11; // seconds from one note to the next
const VOLUME = 0.18;
// In semitones above the C at 523 Hz.
const TUNES = { turn: [0, 7], find: [4, 7, 12, 16], win: [0, 4, 7, 12, 7, 12, 16, 19] };

let audio = null;

/** Browsers allow sound only after a tap, and suspend it again when the phone locks. */
function allowSound() {
  const Context = window.AudioContext ?? window.webkitAudioContext;
  if (navigator.audioSession) navigator.audioSession.type = "playback"; // or an iPhone on silent plays nothing
  audio ??= Context && new Context();
  audio?.resume().catch(() => null); // without a speaker, the game goes on in silence
}

addEventListener("click", allowSound, true);

/** Notes for a context that is suspended would all sound at the next tap. */
export function playSound(name) {
  if (muted.get() || audio?.state !== "running") return;
  TUNES[name].forEach((semitones, number) => {
    const [tone, loudness, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + NOTE * number];
    tone.type = "triangle";
    tone.frequency.value = 523.25 * 2 ** (semitones / 12);
    loudness.gain.setValueAtTime(VOLUME, start);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + 4 * NOTE);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 4 * NOTE);
  });
}
