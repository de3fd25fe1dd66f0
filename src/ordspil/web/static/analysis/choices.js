/** The dialogs of a study: its less used choices, and which tiles were drawn. */

import { openDialog } from "../common/dialog.js";
import { el, icon } from "../common/dom.js";
import { apiForm } from "../common/form.js";

/** @typedef {[icon: string, label: string, action: () => unknown]} Choice */

/** @param {Choice[]} choices */
export async function offerChoices(choices) {
  const chosen = await openDialog({
    title: "Flere valg",
    content: (/** @type {(action?: () => unknown) => void} */ close) => {
      const items = choices.map(([symbol, label, action]) =>
        el("button", { type: "button", onclick: () => close(action) }, icon(symbol), label),
      );
      return [el("div", { class: "menu-list" }, items)];
    },
  });
  chosen?.();
}

/**
 * Stays open, with the server's reason, until `submit` accepts the tiles.
 * @param {string} drawn
 * @param {(letters: string) => Promise<unknown>} submit
 */
export function askForDraw(drawn, submit) {
  const input = el("input", {
    class: "input letters",
    value: drawn,
    maxlength: 30,
    autocapitalize: "characters",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    autofocus: true,
  });
  return openDialog({
    title: "Vælg brikker",
    content: (close) => {
      const field = el("label", { class: "field" }, "Brikker fra posen", input);
      const help = el(
        "p",
        { class: "muted" },
        "Skriv ? for en blank. Resten trækker vi tilfældigt.",
      );
      return [
        apiForm([field, help], "Brug brikkerne", () => submit(input.value).then(() => close())),
      ];
    },
  });
}
