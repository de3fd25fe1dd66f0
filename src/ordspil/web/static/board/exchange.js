/** Asks which tiles to exchange. */

import { plural } from "../common/danish.js";
import { dialogActions, openDialog } from "../common/dialog.js";
import { button, el, setAttribute, tile } from "../common/dom.js";
import { tileName } from "./position.js";

/** @import { Ruleset } from "../common/types.js" */

/**
 * @param {Ruleset} rules
 * @param {string[]} rack In the player's own order.
 * @param {{warning?: string, signal?: AbortSignal}} [options] `signal` closes the dialog.
 * @returns {Promise<string | undefined>} The letters to give up.
 */
export function chooseExchange(rules, rack, { warning, signal } = {}) {
  /** @type {Set<number>} */
  const chosen = new Set();
  return openDialog({
    title: "Byt brikker",
    signal,
    content: (/** @type {(letters?: string) => void} */ close) => {
      const letters = () => [...chosen].map((index) => rack[index]).join("");
      const accept = button("Byt", () => close(letters()), "primary");
      accept.disabled = true;
      const tiles = rack.map((letter, index) => {
        const piece = tile(letter, rules.points[letter], "button");
        setAttribute(piece, "aria-label", tileName(letter, rules));
        setAttribute(piece, "aria-pressed", false);
        piece.addEventListener("click", () => {
          if (!chosen.delete(index)) chosen.add(index);
          setAttribute(piece, "aria-pressed", chosen.has(index));
          accept.disabled = chosen.size === 0;
          accept.textContent = chosen.size
            ? `Byt ${plural(chosen.size, "brik", "brikker")}`
            : "Byt";
        });
        return el("div", { class: "slot" }, piece);
      });
      return [
        el("p", { class: "muted" }, "Vælg dem, du vil af med. ", warning || "Det koster turen."),
        el("div", { class: "rack" }, el("div", { class: "slots" }, tiles)),
        dialogActions(
          button("Annullér", () => close()),
          accept,
        ),
      ];
    },
  });
}
