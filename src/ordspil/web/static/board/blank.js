/** Asks which letter a blank stands for. */

import { ALPHABET } from "../common/constants.js";
import { openDialog } from "../common/dialog.js";
import { el, tile } from "../common/dom.js";
import { listenForLetters } from "../common/letters.js";

/**
 * @param {AbortSignal} signal Closes the dialog.
 * @returns {Promise<string | undefined>} Nothing if it was closed.
 */
export function askForLetter(signal) {
  return openDialog({
    signal,
    title: "Vælg et bogstav",
    content: (/** @type {(letter?: string) => void} */ close) => {
      const choices = [...ALPHABET].map((letter) => {
        const choice = tile(letter, undefined, "button");
        choice.addEventListener("click", () => close(letter));
        return choice;
      });
      choices[0].autofocus = true;
      const picker = el("div", { class: "tiles letter-picker" }, choices);
      picker.append(
        listenForLetters("Bogstav", { onLetter: close, onBackspace() {} }, picker).field,
      );
      return [el("p", { class: "muted" }, "Den blanke brik giver 0 point."), picker];
    },
  });
}
