/** What the players are called: "du" for the one who has the screen alone. */

import { listOf, playerName, possessive } from "../common/danish.js";

export class Names {
  #players;
  #me;

  /** @param {Pick<import("../common/types.js").ListedGame, "players" | "seats">} view */
  constructor({ players, seats }) {
    this.#players = players;
    this.#me = seats.length === 1 ? seats[0] : null;
  }

  /** @param {number} seat */
  isMe(seat) {
    return seat === this.#me;
  }

  /**
   * On a list or a score pad.
   * @param {number} seat
   */
  label(seat) {
    return this.isMe(seat) ? this.#players[seat].name || "Dig" : playerName(this.#players, seat);
  }

  /**
   * At the start of a sentence: "Du", "Anna".
   * @param {number} seat
   */
  subject(seat) {
    return this.isMe(seat) ? "Du" : this.label(seat);
  }

  /**
   * Later in a sentence: "dig og Anna".
   * @param {...number} seats
   */
  object(...seats) {
    return listOf(seats.map((seat) => (this.isMe(seat) ? "dig" : this.label(seat))));
  }

  /**
   * "Dit ord", "Annas ord".
   * @param {number} seat
   */
  word(seat) {
    return `${this.isMe(seat) ? "Dit" : possessive(this.label(seat))} ord`;
  }
}
