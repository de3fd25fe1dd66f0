/** A form's choice of computer: Let, Mellem and Svær first, and arrows to the rungs between. */

import { LEVEL_NAMES } from "./constants.js";
import { levelName } from "./danish.js";
import { button, el, fill, icon, setAttribute } from "./dom.js";
import { choices } from "./form.js";
import { portrait } from "./portrait.js";
import { rungOf, rungsOf } from "./rungs.js";

/**
 * The form gets the chosen rung's level as its entry `level`.
 * @param {import("./games.js").GameName} game
 * @param {string} level The one that it opens on.
 */
export function rungPicker(game, level) {
  const rungs = rungsOf(game);
  const named = rungs.filter(({ menu_level }) => menu_level in LEVEL_NAMES);
  const labels = Object.fromEntries(named.map((rung) => [rung.level, levelName(rung.menu_level)]));
  const menu = choices("Niveau", "named-level", "", labels);
  const entry = el("input", { type: "hidden", name: "level" });
  const card = el("p", { "aria-live": "polite" });
  const weaker = arrow("left", "Et trin lettere", -1);
  const stronger = arrow("right", "Et trin sværere", 1);

  /** @type {(symbol: string, label: string, steps: number) => HTMLElement} */
  function arrow(symbol, label, steps) {
    const step = () => show(rungs[rungs.indexOf(rungOf(game, entry.value)) + steps]);
    const control = button(icon(symbol), step, "quiet round");
    control.ariaLabel = label;
    return control;
  }

  /** @param {import("./rungs.js").Rung | undefined} rung */
  function show(rung) {
    if (!rung) return;
    entry.value = rung.level;
    for (const radio of menu.querySelectorAll("input")) radio.checked = radio.value === rung.level;
    setAttribute(weaker, "aria-disabled", rung === rungs[0]);
    setAttribute(stronger, "aria-disabled", rung === rungs.at(-1));
    const title = el("strong", {}, `${rung.name} · ${levelName(rung.level)} `);
    fill(card, portrait(rung), el("span", {}, title, el("small", {}, rung.description)));
  }

  menu.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) show(rungOf(game, target.value));
  });
  show(rungOf(game, level));
  return [menu, el("div", { class: "rung-picker" }, weaker, card, stronger, entry)];
}
