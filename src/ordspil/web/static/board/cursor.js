/** Where typed letters go, and which tile each one uses. */

import { isOnBoard, lastOf } from "./position.js";

/** @import { Draft, Piece } from "./draft.js" */
/** @import { Square } from "../common/types.js" */

export class Cursor {
  /**
   * Where the next letter goes. After the last square of a line it is off the board.
   * @type {Square | null}
   */
  square = null;
  down = false;
  /**
   * The pieces in the order that they were typed.
   * @type {Piece[]}
   */
  #typed = [];
  #draft;

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
  }

  /**
   * Moves to a square, or turns if it is there already.
   * @param {Square} square
   */
  pointAt(square) {
    this.down = String(square) === String(this.square) && !this.down;
    this.square = square;
  }

  /**
   * The square that the next letter would land on, if there is one.
   * @param {string[]} rows
   */
  next(rows) {
    const square = this.square && this.#skipOccupied(this.square, rows);
    return square && isOnBoard(rows, square) ? square : null;
  }

  clear() {
    this.square = null;
    this.down = false;
    this.#typed = [];
  }

  /**
   * Lays a letter on the first free square from `start`. A blank stands in for a missing tile.
   * @param {string} letter
   * @param {Square} start
   * @param {string[]} rows
   * @returns {"laid" | "no_room" | "no_tile"}
   */
  type(letter, start, rows) {
    const square = this.#skipOccupied(start, rows);
    if (!isOnBoard(rows, square)) return "no_room";
    const piece = this.#draft.spare(letter) ?? this.#draft.spare("?");
    if (!piece) return "no_tile";
    this.#draft.put(piece, square, letter);
    this.#typed.push(piece);
    this.square = this.#skipOccupied(square, rows);
    return "laid";
  }

  /** Moves back to the piece typed last, or else to the last of the move, and gives that piece. */
  back() {
    const last = lastOf(this.#draft.tiles);
    const piece =
      this.#typed.findLast(({ placed }) => placed) ?? (last && this.#draft.pieceAt(last));
    if (piece?.placed) this.square = [piece.placed[0], piece.placed[1]];
    return piece;
  }

  /**
   * The first free square from here on, or the place just past the edge.
   * @param {Square} square
   * @param {string[]} rows
   * @returns {Square}
   */
  #skipOccupied(square, rows) {
    if (!isOnBoard(rows, square) || this.#draft.isFree(rows, square)) return square;
    const [row, column] = square;
    return this.#skipOccupied(this.down ? [row + 1, column] : [row, column + 1], rows);
  }
}
