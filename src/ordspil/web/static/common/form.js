/** Small forms that are sent to the API. */

import { ApiError } from "./api.js";
import { el } from "./dom.js";
import { announce } from "./notify.js";

/**
 * A form that shows the server's refusal in place, and keeps what was typed.
 * @param {import("./dom.js").Child[]} fields
 * @param {string} label Of its button.
 * @param {() => Promise<unknown>} submit
 */
export function apiForm(fields, label, submit) {
  let sending = false;
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (sending) return;
    sending = true;
    try {
      await submit();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      showFormError(form, error.message);
    } finally {
      sending = false;
    }
  }
  const send = el("button", { class: "button primary" }, label);
  const form = el("form", { class: "stack", onsubmit }, fields, send);
  return form;
}

/**
 * @param {HTMLFormElement} form An `apiForm`.
 * @param {string} message
 */
export function showFormError(form, message) {
  form.querySelector(".error")?.remove();
  form.lastElementChild?.before(el("p", { class: "error" }, message));
  announce(message);
}

/**
 * @param {string} label
 * @param {string} name What the field holds at first.
 * @param {string} action The button's label.
 * @param {(name: string) => Promise<unknown>} submit
 */
export function nameForm(label, name, action, submit) {
  const input = el("input", {
    class: "input",
    value: name,
    autocomplete: "nickname",
    autofocus: true,
  });
  const field = el("label", { class: "field" }, label, input);
  return apiForm([field], action, () => submit(input.value));
}

/**
 * A row of radio buttons.
 * @param {string} legend
 * @param {string} name
 * @param {string} chosen
 * @param {Record<string, string | (Node | string)[]>} labels By value.
 */
export function choices(legend, name, chosen, labels) {
  const radios = Object.entries(labels).map(([value, label]) =>
    el("label", {}, el("input", { type: "radio", name, value, checked: value === chosen }), label),
  );
  const row = el("div", { class: "choices" }, radios);
  return el("fieldset", { class: "field" }, el("legend", {}, legend), row);
}
