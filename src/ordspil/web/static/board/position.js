/** Squares, and the letters on them. A position is a list of rows, with "." for an empty square. */

/** @import { Ruleset, Square, Tile } from "../common/types.js" */

/** @type {Record<string, Square>} */
const KEY_STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** @param {number} column */
export const columnName = (column) => String.fromCharCode(65 + column);

/**
 * "H8".
 * @param {Square | Tile} square
 */
export const squareName = ([row, column]) => `${columnName(column)}${row + 1}`;

/**
 * The tile that is read last.
 * @param {Tile[]} tiles
 */
export const lastOf = (tiles) => tiles.toSorted((a, b) => a[0] + a[1] - b[0] - b[1]).at(-1);

/**
 * "K, 2 point" or "blank som K".
 * @param {string} letter
 * @param {Ruleset} rules
 */
export function tileName(letter, rules) {
  if (letter === "?") return "blank brik";
  const upper = letter.toUpperCase();
  return letter === upper ? `${letter}, ${rules.points[letter]} point` : `blank som ${upper}`;
}

/**
 * The same for the same move, in whatever order its tiles were laid.
 * @param {Tile[]} tiles
 */
export const signature = (tiles) => tiles.toSorted().join();

/**
 * @param {string[]} rows
 * @param {Square} square
 */
export const isOnBoard = (rows, square) => square.every((n) => n >= 0 && n < rows.length);

/**
 * The letter on a square, or "" if there is none or no such square.
 * @param {string[]} rows
 * @param {Square | Tile} square
 */
export const letterAt = (rows, [row, column]) => (rows[row]?.[column] ?? "").replace(".", "");

/**
 * The position after a move.
 * @param {string[]} rows
 * @param {Tile[]} tiles
 */
export function withTiles(rows, tiles) {
  const letters = rows.map((line) => [...line]);
  for (const [row, column, letter] of tiles) letters[row][column] = letter;
  return letters.map((line) => line.join(""));
}

/**
 * The words through a square, across and then down, in upper case.
 * @param {string[]} rows
 * @param {Square} square
 */
export function wordsAt(rows, [row, column]) {
  const down = rows.map((line) => line[column]).join("");
  return [wordAround(rows[row], column), wordAround(down, row)]
    .filter((word) => word.length > 1)
    .map((word) => word.toUpperCase());
}

/**
 * The square that one of the arrow or paging keys leads to, if `key` is one.
 * @param {string[]} rows
 * @param {Square} from
 * @param {string} key
 * @returns {Square | null}
 */
export function squareAfterKey(rows, [row, column], key) {
  const step = KEY_STEPS[key];
  const clamp = (/** @type {number} */ index) => Math.max(0, Math.min(rows.length - 1, index));
  return step ? [clamp(row + step[0]), clamp(column + step[1])] : null;
}

/**
 * @param {string} line
 * @param {number} index
 */
function wordAround(line, index) {
  if (line[index] === ".") return "";
  return line.slice(line.lastIndexOf(".", index) + 1).split(".")[0];
}
