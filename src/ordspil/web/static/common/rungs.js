/** Each game's ladder of computer players. */

import { LADDERS } from "./constants.js";

/** @import { GameName } from "./games.js" */

/**
 * @typedef {object} Rung
 * @property {string} level What to ask the server for.
 * @property {string} menu_level What `levelName` words: easy, medium or hard where it has that name.
 * @property {string} name
 * @property {string} portrait
 * @property {string} description
 */

/**
 * The weakest first.
 * @param {GameName} game
 * @returns {Rung[]}
 */
export const rungsOf = (game) => LADDERS[game];

/**
 * The rung with either name. A level that the game lacks gives its Let.
 * @param {GameName} game
 * @param {string} level
 * @returns {Rung}
 */
export function rungOf(game, level) {
  const found = rungsOf(game).find((rung) => [rung.level, rung.menu_level].includes(level));
  return found ?? rungOf(game, "easy");
}
