/** The sounds of a table, for a phone or a shared screen. */

import { playSound } from "../common/sounds.js";

/** @import { BackwordEvent } from "../common/types.js" */

/**
 * @param {BackwordEvent} event
 * @returns {import("../common/synth.js").Sound | undefined}
 */
function soundOf(event) {
  if (event.type === "guess") return event.right ? "hit" : "miss";
  if (event.type === "turn" || event.type === "lay") return "card";
  if (event.type === "reveal" && event.outcome !== "guessed") return "card";
  return event.type === "end" ? "win" : undefined;
}

/** @param {BackwordEvent} event The one that the page has just come to. */
export function playEventSound(event) {
  const sound = soundOf(event);
  // A hidden page catches up at once, and would play them all together.
  if (sound && !document.hidden) playSound(sound);
}
