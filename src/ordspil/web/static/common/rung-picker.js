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
  const named = rungsOf(game).filter(({ menu_level }) => menu_level in LEVEL_NAMES);
  const labels = Object.fromEntries(named.map((rung) => [rung.level, levelName(rung.menu_level)]));
  const menu = choices("Niveau", "named-level", "", labels);
  const entry = el("input", { type: "hidden", name: "level" });
  const stepper = rungStepper(game, choose);

  /** @param {string} chosen */
  function choose(chosen) {
    entry.value = rungOf(game, chosen).level;
    for (const radio of menu.querySelectorAll("input")) radio.checked = radio.value === entry.value;
    stepper.show(chosen);
  }

  menu.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) choose(target.value);
  });
  choose(level);
  stepper.element.append(entry);
  return [menu, stepper.element];
}

/**
 * The character that `show` was last given, between arrows to the rungs below and above.
 * @param {import("./games.js").GameName} game
 * @param {(level: string) => void} onStep
 */
export function rungStepper(game, onStep) {
  const rungs = rungsOf(game);
  const card = el("p", { "aria-live": "polite" });
  const weaker = arrow("left", "Et trin lettere", -1);
  const stronger = arrow("right", "Et trin sværere", 1);
  let place = 0;

  /** @type {(symbol: string, label: string, steps: number) => HTMLElement} */
  function arrow(symbol, label, steps) {
    const step = () => rungs[place + steps] && onStep(rungs[place + steps].level);
    const control = button(icon(symbol), step, "quiet round");
    control.ariaLabel = label;
    return control;
  }

  /** @param {string} level */
  function show(level) {
    const rung = rungOf(game, level);
    place = rungs.indexOf(rung);
    setAttribute(weaker, "aria-disabled", rung === rungs[0]);
    setAttribute(stronger, "aria-disabled", rung === rungs.at(-1));
    const title = el("strong", {}, `${rung.name} · ${levelName(rung.level)} `);
    fill(card, portrait(rung), el("span", {}, title, el("small", {}, rung.description)));
  }

  return { element: el("div", { class: "rung-picker" }, weaker, card, stronger), show };
}
