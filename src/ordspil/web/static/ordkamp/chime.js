/** A sound and a vibration when the turn comes back, for those who have asked for them. */

import { recall } from "../common/storage.js";

const NOTES_HZ = [587, 880];

/** @type {AudioContext | undefined} */
let audio;

/** Browsers let sound start only from a press, so the first one prepares it. */
function prepare() {
  if (!recall("sound", false)) return undefined;
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

addEventListener("click", prepare);

export function chime() {
  const context = navigator.userActivation?.hasBeenActive === false ? undefined : prepare();
  if (!context) return;
  navigator.vibrate?.([40, 60, 40]);
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = context.currentTime + 0.11 * index;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setTargetAtTime(0.12, start, 0.004);
    volume.gain.setTargetAtTime(0, start + 0.03, 0.09);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}
