/** The sounds of a table: from its shared screen if it has one, and otherwise from each page. */

import { playSound } from "../common/sounds.js";

/** @import { BackwordEvent, BackwordView } from "../common/types.js" */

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

/**
 * @param {BackwordEvent} event The one that the page has just come to.
 * @param {Pick<BackwordView, "screen" | "screen_present">} view
 */
export function playEventSound(event, { screen, screen_present }) {
  const sound = soundOf(event);
  // A hidden page catches up at once, and would play them all together.
  if (sound && (screen || !screen_present) && !document.hidden) playSound(sound);
}
