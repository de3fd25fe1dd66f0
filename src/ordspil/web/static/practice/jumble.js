/** A rack whose tiles are put in order, one after the other, to spell a word. */

import { shuffled } from "./shuffled.js";

/** @import { Anagram } from "../common/types.js" */

/** @typedef {{letter: string}} Piece */

export class Jumble {
  /** @type {Piece[]} The word so far. */
  laid = [];
  /** So many of the first letters have been given away, and cannot be taken back. */
  given = 0;

  /** @param {Anagram} anagram */
  constructor({ letters, answers }) {
    /** @type {Piece[]} In the rack's order, laid ones included. */
    this.pieces = [...letters].map((letter) => ({ letter }));
    this.answers = answers;
  }

  get word() {
    return this.laid.map(({ letter }) => letter).join("");
  }

  get isFull() {
    return this.laid.length === this.pieces.length;
  }

  /** The answer that the tiles spell, if they do. */
  get found() {
    return this.answers.find(({ word }) => word === this.word);
  }

  /**
   * Lays a piece from the rack, or takes a laid one back.
   * @param {Piece} piece
   */
  toggle(piece) {
    const index = this.laid.indexOf(piece);
    if (index < 0) this.laid.push(piece);
    else if (index >= this.given) this.laid.splice(index, 1);
  }

  /**
   * Lays a letter, and tells whether the rack had one left.
   * @param {string} letter
   */
  type(letter) {
    const piece = this.pieces.find((each) => each.letter === letter && !this.laid.includes(each));
    if (piece) this.laid.push(piece);
    return piece !== undefined;
  }

  /** @param {number} [count] The last so many. */
  takeBack(count = this.laid.length) {
    this.laid.length = Math.max(this.given, this.laid.length - count);
  }

  /** @param {number} count More letters of the first answer, in place of what the player laid. */
  giveAway(count) {
    this.takeBack();
    for (const letter of this.answers[0].word.slice(this.given, this.given + count)) {
      this.type(letter);
    }
    this.given = this.laid.length;
  }

  shuffle() {
    this.pieces = shuffled(this.pieces);
  }
}
