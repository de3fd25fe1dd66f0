/** The forms that set a game up: its options and a computer's level. */

import { BACKWORD_LEVELS, HAND_SIZES } from "../common/constants.js";
import { levelName } from "../common/danish.js";
import { el } from "../common/dom.js";
import { choices } from "../common/form.js";

export const LEVELS = BACKWORD_LEVELS.map((level) => [level, levelName(level)]);

/** With nothing chosen: `setValues` does that. */
export function optionsForm() {
  const sizes = Object.fromEntries(HAND_SIZES.map((size) => [size, String(size)]));
  const seconds = { 15: "15 sek.", 30: "30 sek.", 60: "60 sek.", null: "Fri" };
  return el(
    "div",
    { class: "stack options-form" },
    choices("Kort på hånden", "hand_size", "", sizes),
    choices("Kortene vendes", "direction", "", { backward: "Bagfra", forward: "Forfra" }),
    choices("Tid pr. bogstav", "seconds", "", seconds),
    toggle("spelling_help", "Stavehjælp", "Du advares, før du lægger et ord uden for ordlisten."),
    toggle("any_word", "Alle ord tæller", "Også navne, slang og jeres egne påfund."),
  );
}

/**
 * Sets the radio buttons and switches under an element.
 * @param {Element} form
 * @param {Record<string, unknown>} values By name.
 */
export function setValues(form, values) {
  for (const input of form.querySelectorAll("input")) {
    const value = values[input.name];
    input.checked = input.type === "radio" ? input.value === String(value) : value === true;
  }
}

/**
 * @param {HTMLElement} form
 * @param {(change: Record<string, any>) => void} listener Gets the one value that changed.
 */
export function onChoice(form, listener) {
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) listener({ [target.name]: typedValue(target) });
  });
}

/** @param {HTMLInputElement} input */
function typedValue({ type, value, checked }) {
  if (type === "checkbox") return checked;
  if (value === "null") return null;
  return Number.isNaN(Number(value)) ? value : Number(value);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {string} explanation
 */
function toggle(name, label, explanation) {
  const text = el("span", {}, label, el("small", { class: "muted" }, explanation));
  return el("label", { class: "switch" }, el("input", { type: "checkbox", name }), text);
}
