/** Stigen: the rungs that the player has beaten, their last games, and whom to play next. */

import { startGame } from "../common/create-game.js";
import { levelName } from "../common/danish.js";
import { el, icon, spoken } from "../common/dom.js";
import { GAMES } from "../common/games.js";
import { portrait } from "../common/portrait.js";
import { rungOf, rungsOf } from "../common/rungs.js";
import { rungButton } from "../common/suggestion.js";

/** @import { GameName } from "../common/games.js" */
/** @import { Climb, Statistics } from "../common/types.js" */

/**
 * @param {GameName} game
 * @param {Climb} climb
 * @param {Statistics["levels"]} levels
 */
export function climbPanel(game, climb, levels) {
  const beaten = new Set(levels.filter(({ won }) => won > 0).map(({ level }) => level));
  const next = rungOf(game, climb.suggested);
  const rungs = rungsOf(game).map((rung) => {
    const isBeaten = beaten.has(rung.menu_level);
    const title = `${rung.name}, ${levelName(rung.menu_level)}`;
    return el(
      "li",
      { class: isBeaten && "beaten", "aria-current": rung === next && "step", title },
      portrait(rung),
      isBeaten && icon("check"),
      el("small", { "aria-hidden": true }, levelName(rung.menu_level).replace("Trin ", "")),
      spoken(isBeaten ? `${title}: slået` : title),
    );
  });
  return el(
    "div",
    { class: "climb" },
    el("ol", { class: "rungs" }, rungs),
    climb.games.length > 1 && steps(game, climb.games),
    rungButton(next, "Passer til dig", (level) => play(game, level)),
  );
}

/**
 * Starts a game with the options that the player last chose.
 * @param {GameName} game
 * @param {string} level
 */
function play(game, level) {
  const { chooseComputers, rememberedOptions } = GAMES[game];
  const computers = chooseComputers(level);
  return startGame({ game, seats: [{ kind: "here" }, ...computers], options: rememberedOptions() });
}

/**
 * A column for each game, as high as its rung, and filled if it was won.
 * @param {GameName} game
 * @param {Climb["games"]} games
 */
function steps(game, games) {
  const rungs = rungsOf(game);
  const columns = games.map(({ level, verdict }) => {
    const column = el("span", { class: verdict });
    column.style.height = `${(100 * (rungs.indexOf(rungOf(game, level)) + 1)) / rungs.length}%`;
    return column;
  });
  const caption = `Trinnet i dine seneste ${games.length} spil. Fyldte søjler er sejre.`;
  return el(
    "figure",
    {},
    el("div", { class: "steps", "aria-hidden": true }, columns),
    el("figcaption", {}, caption),
  );
}
