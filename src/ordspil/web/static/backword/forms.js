/** The forms that set a game up: its options. */

import { HAND_SIZES } from "../common/constants.js";
import { el } from "../common/dom.js";
import { choices } from "../common/form.js";

/** With nothing chosen: `setValues` does that. */
export function optionsForm() {
  const sizes = Object.fromEntries(HAND_SIZES.map((size) => [size, String(size)]));
  const times = { auto: "Auto", "15s": "15 sek.", "30s": "30 sek.", "60s": "60 sek.", free: "Fri" };
  const time = choices("Tid pr. bogstav", "time", "", times);
  const note = "Uret venter på den, der skriver. Med Fri vendes kortet først, når alle er klar.";
  time.append(el("small", { class: "muted" }, note));
  return el(
    "div",
    { class: "stack options-form" },
    time,
    choices("Kort på hånden", "hand_size", "", sizes),
    choices("Kortene vendes", "direction", "", { backward: "Bagfra", forward: "Forfra" }),
    toggle("spelling_help", "Stavehjælp", "Du advares, før du lægger et ord uden for ordlisten."),
    toggle("any_word", "Alle ord tæller", "Også navne, slang og jeres egne påfund."),
    toggle("hints", "Tip", "Du kan få foreslået et ord, når du sidder fast."),
  );
}

/**
 * Sets the radio buttons and switches under an element.
 * @param {Element} form
 * @param {Record<string, unknown>} values By name.
 */
export function setValues(form, values) {
  const untimed = values.paced ? "auto" : "free";
  const time = values.seconds ? `${values.seconds}s` : untimed;
  for (const input of form.querySelectorAll("input")) {
    const value = input.name === "time" ? time : values[input.name];
    input.checked = input.type === "radio" ? input.value === String(value) : value === true;
  }
}

/**
 * @param {HTMLElement} form
 * @param {(change: Record<string, any>) => void} listener Gets only the values that changed.
 */
export function onChoice(form, listener) {
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const { name, value } = target;
    if (name === "time")
      listener({ paced: value !== "free", seconds: Number.parseInt(value, 10) || null });
    else listener({ [name]: typedValue(target) });
  });
}

/**
 * Makes a button change between a paced game and the published one, which has no clock.
 * @param {HTMLElement} button
 * @param {{paced: boolean, seconds: number | null}} options
 * @param {(change: Record<string, any>) => void} listener
 */
export function offerClock(button, { paced, seconds }, listener) {
  const hasClock = paced || seconds !== null;
  button.textContent = hasClock ? "Slå uret fra" : "Slå uret til";
  button.onclick = ({ detail }) => detail > 1 || listener({ paced: !hasClock, seconds: null });
}

/** @param {HTMLInputElement} input */
function typedValue({ type, value, checked }) {
  if (type === "checkbox") return checked;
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
