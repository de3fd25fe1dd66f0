/** A board that is being set up, with a cursor. Any letter may go anywhere. */

/** @import { Square } from "../common/types.js" */

export class Sketch {
  down = false;
  /** Whether the cursor stayed on the letter just written, because the line ends there. */
  #atEdge = false;

  /**
   * @param {string[]} rows
   * @param {Square} square
   */
  constructor(rows, square) {
    this.rows = [...rows];
    this.square = square;
  }

  /**
   * Moves to a square, or turns if it is there already.
   * @param {Square} square
   */
  pointAt(square) {
    if (String(square) === String(this.square)) this.down = !this.down;
    this.moveTo(square);
  }

  /** @param {Square} square */
  moveTo(square) {
    if (String(square) !== String(this.square)) this.#atEdge = false;
    this.square = square;
  }

  /**
   * Writes over whatever the square holds, and moves on. False if the line is used up.
   * @param {string} letter
   */
  write(letter) {
    if (this.#atEdge && !this.#neighbour(1)) return false;
    this.#put(letter);
    const next = this.#neighbour(1);
    this.#atEdge = !next;
    this.square = next ?? this.square;
    return true;
  }

  /** Takes the letter under the cursor, or else the one before it. */
  erase() {
    const [row, column] = this.square;
    if (this.rows[row][column] === ".") this.square = this.#neighbour(-1) ?? this.square;
    this.#atEdge = false;
    this.#put(".");
  }

  clear() {
    this.rows = this.rows.map((line) => ".".repeat(line.length));
    this.#atEdge = false;
  }

  /** @param {string} letter */
  #put(letter) {
    const [row, column] = this.square;
    const line = this.rows[row];
    this.rows = this.rows.with(row, line.slice(0, column) + letter + line.slice(column + 1));
  }

  /**
   * @param {number} step
   * @returns {Square | null}
   */
  #neighbour(step) {
    const [row, column] = this.square;
    /** @type {Square} */
    const next = this.down ? [row + step, column] : [row, column + step];
    return this.rows[next[0]]?.[next[1]] ? next : null;
  }
}
