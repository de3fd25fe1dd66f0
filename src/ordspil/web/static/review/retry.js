/** "Prøv igen": the reader lays out moves in a past position, and is told how good they are. */

import { Laying, signature } from "../board/index.js";
import { ApiError, post } from "../common/api.js";
import { byId, fill } from "../common/dom.js";
import { lookUp } from "../common/look-up.js";
import { progress, shortfall } from "./wording.js";

/** @import { Rated, ReviewedTurn, Tile, Verdict } from "../common/types.js" */

/** @typedef {{turn: ReviewedTurn, verdict: Verdict, common: boolean}} Task */

const INSTRUCTION = "Læg brikkerne på brættet, og tryk på Prøv. Du må prøve, så tit du vil.";

export class Retry {
  /** @type {Task | null} */
  #task = null;
  /** The tiles that the status line is about. */
  #judged = "";
  #board;
  #laying;
  #onFound;

  /**
   * @param {import("../board/index.js").Board} board
   * @param {{found: (move: Rated) => void, giveUp: () => void, leave: () => void}} outcomes
   */
  constructor(board, { found, giveUp, leave }) {
    this.#board = board;
    this.#onFound = found;
    this.#laying = new Laying({
      board,
      rack: byId("rack"),
      onChange: () => this.#onChange(),
      onSubmit: () => this.#submit(),
      onWords: lookUp,
    });
    this.#laying.enabled = false;
    const { zoom } = board;
    zoom.onChange = () => zoom.drawButton(byId("zoom"));
    /** @type {Record<string, () => unknown>} */
    const actions = {
      attempt: () => this.#submit(),
      shuffle: () => this.#laying.shuffle(),
      "take-back": () => this.#laying.takeBackAll(),
      "give-up": giveUp,
      "stop-retry": leave,
      zoom: () => (zoom.active ? zoom.out() : zoom.toSquare(board.current)),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  }

  get active() {
    return this.#task !== null;
  }

  /** @param {Task} task */
  start(task) {
    this.#setTask(task);
    this.#board.show(task.turn.board);
    this.#laying.setRack(task.turn.rack);
    this.#say(INSTRUCTION, "");
    byId("rack").querySelector("button")?.focus({ preventScroll: true });
  }

  stop() {
    if (!this.active) return;
    this.#laying.takeBackAll();
    this.#setTask(null);
  }

  /** @param {Task | null} task */
  #setTask(task) {
    this.#task = task;
    this.#laying.enabled = this.active;
    byId("retry").hidden = !this.active;
    byId("card").hidden = this.active;
  }

  async #submit() {
    const task = this.#task;
    const { tiles } = this.#laying;
    if (!task) return;
    if (tiles.length === 0) return this.#say("Læg først dine brikker på brættet.", "error");
    const isCurrent = () =>
      task === this.#task && signature(tiles) === signature(this.#laying.tiles);
    try {
      const move = await rate(task, tiles);
      if (!isCurrent()) return;
      if (shortfall(move, task.verdict.options[0]) <= 0) return this.#onFound(move);
      this.#board.showPoints(tiles, move.option.score);
      this.#say(progress(task.verdict, move), "");
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!isCurrent()) return;
      this.#say(error.message, "error");
      this.#board.shakeLaid();
    }
  }

  /**
   * @param {string} text
   * @param {"" | "error"} kind
   */
  #say(text, kind) {
    this.#judged = signature(this.#laying.tiles);
    if (text === INSTRUCTION) this.#board.showPoints([]);
    const status = byId("retry-status");
    status.className = `remark ${kind}`;
    if (status.textContent !== text) fill(status, text);
  }

  #onChange() {
    if (this.#judged !== signature(this.#laying.tiles)) this.#say(INSTRUCTION, "");
  }
}

/**
 * A move that the review lists keeps its worth: a second search of an endgame might differ.
 * @param {Task} task
 * @param {Tile[]} tiles
 * @returns {Promise<Rated>}
 */
async function rate({ turn, verdict, common }, tiles) {
  const listed = verdict.options.find(({ option }) => signature(option.tiles) === signature(tiles));
  return listed ?? post("/api/attempts", { common, body: { cgp: turn.cgp, tiles } });
}
