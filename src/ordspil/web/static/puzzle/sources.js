/** Where puzzles are: their pages' addresses, and the routes that give them and take tries. */

import { get, post } from "../common/api.js";

/** @import { ArchivedPuzzle, PuzzleView, Tile } from "../common/types.js" */

/** @typedef {PuzzleView | ArchivedPuzzle} Puzzle */

/**
 * @typedef {object} Source
 * @property {() => Promise<Puzzle>} load
 * @property {(shown: Puzzle, tiles: Tile[]) => Promise<Puzzle>} attempt
 */

export const TODAY = "/dagens-traek";
export const CALENDAR = `${TODAY}/tidligere`;
export const ANOTHER = `${TODAY}/en-til`;

/** @type {Source} */
export const todays = {
  load: () => get("/api/puzzle"),
  attempt: ({ day }, tiles) => post("/api/puzzle/tries", { body: { day: `${day}`, tiles } }),
};

/**
 * @param {string} name An earlier day, or an extra puzzle's number.
 * @returns {Source}
 */
export const archived = (name) => ({
  load: () => get("/api/puzzles/{name}", { name }),
  attempt: (_, tiles) => post("/api/puzzles/{name}/tries", { name, body: { tiles } }),
});

/**
 * The address of "Én til", which must not lead back to the puzzle that is shown.
 * @param {Puzzle} shown
 */
export function anotherAfter(shown) {
  return "number" in shown && shown.number ? `${ANOTHER}?efter=${shown.number}` : ANOTHER;
}
