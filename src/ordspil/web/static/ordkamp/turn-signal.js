/** A sound and a vibration when the turn comes back, for those who have asked for them. */

import { playSound } from "../common/sounds.js";
import { recall } from "../common/storage.js";

export function signalTurn() {
  if (!recall("sound", false)) return;
  playSound("turn");
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([40, 60, 40]);
}
