/** The move that is tried on the board: a listed one, or tiles that the reader lays. */

import { Laying, signature } from "../board/index.js";
import { ApiError, post } from "../common/api.js";
import { byId, fill, setAttribute } from "../common/dom.js";
import { lookUp } from "../common/look-up.js";
import { Questions } from "./questions.js";
import { chance, moveName } from "./wording.js";

/** @import { RatedMove, Tile } from "../common/types.js" */

/** A word is judged once the typing pauses. */
const PAUSE_MS = 250;

export class Trial {
  /** @type {RatedMove | null} */
  #rated = null;
  /** The tiles that the status line is about. */
  #judged = "";
  #about = { cgp: "", polite: true };
  #timer = 0;
  #questions = new Questions();
  #board;
  #laying;
  #onRated;

  /**
   * @param {import("../board/index.js").Board} board
   * @param {{onRated: (notation: string) => void, onSubmit: () => void}} listeners
   */
  constructor(board, { onRated, onSubmit }) {
    this.#board = board;
    this.#onRated = onRated;
    const onChange = () => this.#onChange();
    this.#laying = new Laying({ board, rack: byId("rack"), onChange, onSubmit, onWords: lookUp });
    byId("take-back").addEventListener("click", () => this.clear());
  }

  /**
   * What would be played: a notation, or tiles that the server has not rated.
   * @returns {string | Tile[] | null}
   */
  get move() {
    const { tiles } = this.#laying;
    return this.#rated?.notation ?? (tiles.length > 0 ? tiles : null);
  }

  /**
   * Call it once the board shows the position.
   * @param {string} rack
   * @param {{cgp: string, polite: boolean}} about
   */
  start(rack, about) {
    this.#about = about;
    this.#laying.enabled = rack !== "";
    this.#laying.setRack(rack);
    this.clear();
  }

  clear() {
    this.#laying.takeBackAll();
    this.#show(null);
  }

  /**
   * Shows a listed move, or takes it off again.
   * @param {RatedMove} move
   */
  toggle(move) {
    if (move.notation === this.#rated?.notation) return this.clear();
    this.#laying.layMove(move.tiles);
    this.#show(move);
  }

  /** @param {string} message */
  refuse(message) {
    this.#show(null, message);
    this.#board.shakeLaid();
  }

  #onChange() {
    const { tiles } = this.#laying;
    if (signature(tiles) === this.#judged) return;
    this.#show(null);
    if (tiles.length > 0) this.#timer = setTimeout(() => this.#rate(tiles), PAUSE_MS);
  }

  /** @param {Tile[]} tiles */
  async #rate(tiles) {
    const body = { ...this.#about, tiles };
    try {
      const move = await this.#questions.ask(() => post("/api/analysis/move", { body }));
      if (move)
        this.#show(move, `${moveName(move)}: ${move.score} point. Vinderchance: ${chance(move)}`);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#show(null, error.message);
    }
  }

  /**
   * @param {RatedMove | null} move
   * @param {string} [status] With no move, it tells why.
   */
  #show(move, status = "") {
    clearTimeout(this.#timer);
    this.#questions.drop();
    this.#rated = move;
    this.#judged = signature(this.#laying.tiles);
    this.#board.showPoints(move?.tiles ?? [], move?.score);
    fill(byId("status"), status);
    byId("status").classList.toggle("error", !move);
    setAttribute(byId("play"), "aria-disabled", this.move === null);
    this.#onRated(move?.notation ?? "");
  }
}
