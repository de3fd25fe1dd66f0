/** A player's own tiles: their order on the rack, and which of them lie on the board. */

import { isOnBoard, letterAt } from "./position.js";

/** @import { Square, Tile } from "../common/types.js" */

/**
 * @typedef {object} Piece
 * @property {string} letter "?" for a blank.
 * @property {Tile | null} placed
 */

export class Draft {
  /**
   * In rack order. A piece that is laid keeps its slot.
   * @type {Piece[]}
   */
  pieces = [];

  /** The move as it stands. */
  get tiles() {
    return this.pieces.flatMap(({ placed }) => (placed ? [placed] : []));
  }

  /**
   * Follows the game to a new position. Pieces keep their order and squares where they can.
   * @param {string} rack
   * @param {string[]} rows
   */
  update(rack, rows) {
    const sorted = (/** @type {string[]} */ letters) => letters.toSorted().join("");
    const sameRack = sorted([...rack]) === sorted(this.pieces.map(({ letter }) => letter));
    const unclaimed = [...rack];
    this.pieces = this.pieces.filter(({ letter, placed }) => {
      const wasPlayed = !sameRack && placed && letterAt(rows, placed) === placed[2];
      if (wasPlayed || !unclaimed.includes(letter)) return false;
      unclaimed.splice(unclaimed.indexOf(letter), 1);
      return true;
    });
    for (const piece of this.pieces) {
      if (piece.placed && letterAt(rows, piece.placed)) piece.placed = null;
    }
    this.pieces.push(...unclaimed.map((letter) => ({ letter, placed: null })));
  }

  /** @param {Square | Tile} square */
  pieceAt([row, column]) {
    return this.pieces.find(({ placed }) => placed?.[0] === row && placed[1] === column);
  }

  /**
   * Whether a square is on the board, with neither a played nor a laid tile on it.
   * @param {string[]} rows
   * @param {Square} square
   */
  isFree(rows, square) {
    return isOnBoard(rows, square) && !letterAt(rows, square) && !this.pieceAt(square);
  }

  /**
   * A piece with this letter that is still on the rack.
   * @param {string} letter
   */
  spare(letter) {
    return this.pieces.find((piece) => !piece.placed && piece.letter === letter);
  }

  /**
   * @param {Piece} piece
   * @param {Square} square
   * @param {string} [letter] What a blank stands for.
   */
  put(piece, [row, column], letter = piece.letter) {
    piece.placed = [row, column, piece.letter === "?" ? letter.toLowerCase() : piece.letter];
  }

  /**
   * Lays a whole move in place of what was laid.
   * @param {Tile[]} tiles
   */
  layMove(tiles) {
    for (const piece of this.pieces) piece.placed = null;
    for (const [row, column, letter] of tiles) {
      const piece = this.spare(letter === letter.toUpperCase() ? letter : "?");
      if (piece) this.put(piece, [row, column], letter);
    }
  }

  /**
   * @param {Piece} piece
   * @param {number} slot
   */
  reorder(piece, slot) {
    if (!this.pieces.includes(piece)) return;
    this.pieces = this.pieces.filter((other) => other !== piece);
    this.pieces.splice(Math.max(0, slot), 0, piece);
  }

  /** Always gives another order of letters, if there is one. */
  shuffle() {
    const order = () => this.pieces.map(({ letter }) => letter).join("");
    const before = order();
    while (new Set(before).size > 1 && order() === before) {
      const rest = [...this.pieces];
      this.pieces = this.pieces.flatMap(() => rest.splice(Math.random() * rest.length, 1));
    }
  }
}
