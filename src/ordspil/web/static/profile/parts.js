/** What the profile's pages share. */

import { el, icon } from "../common/dom.js";
import { showError } from "../common/notify.js";

/**
 * Runs an action on a press, ignores presses while it runs, and shows why a request failed.
 * @template {HTMLElement} Control
 * @param {Control} control
 * @param {() => Promise<unknown>} action
 */
export function onPress(control, action) {
  control.addEventListener("click", async () => {
    if (control.ariaDisabled) return;
    control.ariaDisabled = "true";
    try {
      await action().catch(showError);
    } finally {
      control.ariaDisabled = null;
    }
  });
  return control;
}

/**
 * A code in large groups, to be read off the screen.
 * @param {string} code
 */
export function writtenCode(code) {
  const groups = code.split("-").flatMap((group) => [el("span", {}, group), " "]);
  return el("p", { class: "written-code", translate: "no" }, groups);
}

/** @param {string} text */
export const caution = (text) => el("p", { class: "caution" }, icon("warning"), text);
