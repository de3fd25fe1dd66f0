/** The forms that set a game up: its options and a computer's level. */

import { LEVEL_NAMES } from "../common/danish.js";
import { el } from "../common/dom.js";

/** @import { Options } from "./types.js" */
/** @typedef {Omit<Options, "youngest">} Settings */

/** @type {Settings} */
export const DEFAULT_SETTINGS = {
  hand_size: 8,
  direction: "backward",
  spelling_help: true,
  any_word: false,
  seconds: null,
};

/** @type {[string, string][]} */
export const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]).map((level) => [
  level,
  LEVEL_NAMES[level],
]);

/**
 * A row of radio buttons, each holding its value as JSON.
 * @param {string} legend
 * @param {string} name
 * @param {[unknown, string][]} values With their labels.
 */
export function choices(legend, name, values) {
  const labels = values.map(([value, label]) =>
    el("label", {}, el("input", { type: "radio", name, value: JSON.stringify(value) }), label),
  );
  const row = el("div", { class: "choices" }, labels);
  return el("fieldset", { class: "field" }, el("legend", {}, legend), row);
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

/**
 * Sets the radio buttons and switches under an element.
 * @param {Element} form
 * @param {Record<string, unknown>} values By name.
 */
export function setValues(form, values) {
  for (const input of form.querySelectorAll("input")) {
    const value = values[input.name];
    input.checked = input.type === "radio" ? input.value === JSON.stringify(value) : value === true;
  }
}

/**
 * @param {HTMLElement} form
 * @param {(change: Record<string, any>) => void} listener Gets the one value that changed.
 */
export function onChoice(form, listener) {
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    listener({
      [target.name]: target.type === "radio" ? JSON.parse(target.value) : target.checked,
    });
  });
}

export function optionsForm() {
  /** @type {(unit: string, ...numbers: number[]) => [number, string][]} */
  const counted = (unit, ...numbers) => numbers.map((number) => [number, `${number}${unit}`]);
  return el(
    "div",
    { class: "stack options-form" },
    choices("Kort på hånden", "hand_size", counted("", 8, 10, 12)),
    choices("Kortene vendes", "direction", [
      ["backward", "Bagfra"],
      ["forward", "Forfra"],
    ]),
    choices("Tid pr. bogstav", "seconds", [[null, "Fri"], ...counted(" sek.", 15, 30, 60)]),
    toggle("spelling_help", "Stavehjælp", "Du advares, før du lægger et ord uden for ordlisten."),
    toggle("any_word", "Alle ord tæller", "Også navne, slang og jeres egne påfund."),
  );
}
