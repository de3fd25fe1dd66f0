/** Choosing a computer for a seat in the lobby. */

import { levelName } from "../common/danish.js";
import { openDialog } from "../common/dialog.js";
import { button, el } from "../common/dom.js";
import { portrait } from "../common/portrait.js";
import { rungsOf } from "../common/rungs.js";

/**
 * @param {AbortSignal} signal Closes the question.
 * @returns {Promise<string | undefined>} Its level. Undefined if the question was dismissed.
 */
export function askForComputer(signal) {
  return openDialog({
    signal,
    title: "Hvilken computer skal være med?",
    content: (/** @type {(level?: string) => void} */ close) => {
      const choices = rungsOf("backword").map((rung) => {
        const level = el("small", { class: "muted" }, levelName(rung.menu_level));
        const label = [portrait(rung), el("span", {}, rung.name, " ", level)];
        return button(label, () => close(rung.level));
      });
      return [el("div", { class: "computers" }, choices)];
    },
  });
}
