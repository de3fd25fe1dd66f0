/** Buttons that do nothing for a moment, so that a double press counts once. */

import { setAttribute } from "../common/dom.js";

const DOUBLE_PRESS_MS = 400;

/** @param {HTMLElement[]} buttons */
export async function rest(buttons, milliseconds = DOUBLE_PRESS_MS) {
  for (const button of buttons) setAttribute(button, "aria-disabled", true);
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  for (const button of buttons) button.removeAttribute("aria-disabled");
}

/** @param {HTMLElement} button */
export const isResting = (button) => button.hasAttribute("aria-disabled");
