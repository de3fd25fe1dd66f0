/** "Prøv igen": the reader lays out moves in a past position, and is told how good they are. */

import { chooseExchange, Laying, signature } from "../board/index.js";
import { ApiError, post } from "../common/api.js";
import { byId, fill, icon, setAttribute } from "../common/dom.js";
import { lookUp } from "../common/look-up.js";
import { onScaleOf, solves } from "./verdicts.js";
import { feedback, goal } from "./wording.js";

/** @import { Rated, ReviewedTurn, Tile, Verdict } from "../common/types.js" */

/** @typedef {{turn: ReviewedTurn, verdict: Verdict, common: boolean}} Task */

const INSTRUCTION = "Læg brikkerne på brættet, og tryk på Prøv. Du må prøve, så tit du vil.";

export class Retry {
  /** @type {Task | null} */
  #task = null;
  /** The tiles that the status line is about. */
  #judged = "";
  /** Counts the attempts, so that a late reply is not taken for a newer one's. */
  #attempts = 0;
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
      shuffle: () => (this.#hasTiles ? this.#laying.takeBackAll() : this.#laying.shuffle()),
      exchange: () => this.#exchangeOrPass(),
      "give-up": giveUp,
      "stop-retry": leave,
      zoom: () => (zoom.active ? zoom.out() : zoom.toSquare(board.current)),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  }

  get active() {
    return this.#task !== null;
  }

  get #hasTiles() {
    return this.#laying.tiles.length > 0;
  }

  /** @param {Task} task */
  start(task) {
    this.#setTask(task);
    fill(byId("retry-title"), goal(task.verdict));
    fill(byId("exchange"), this.#offersExchange(task) ? "Byt" : "Pas");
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

  /** @param {Task} task */
  #offersExchange({ turn, verdict }) {
    const { word, exchanged } = verdict.options[0].option;
    const isPassBest = !word && !exchanged;
    return turn.bag >= this.#board.rules.exchange_minimum && !isPassBest;
  }

  async #exchangeOrPass() {
    const task = this.#task;
    if (!task) return;
    const letters = this.#offersExchange(task)
      ? await chooseExchange(this.#board.rules, this.#laying.letters)
      : "";
    if (letters === undefined || task !== this.#task) return;
    this.#laying.takeBackAll();
    await this.#attempt(task, [], letters);
  }

  async #submit() {
    if (!this.#task) return;
    if (this.#hasTiles) await this.#attempt(this.#task, this.#laying.tiles, "");
    else this.#say("Læg først dine brikker på brættet.", "error");
  }

  /**
   * @param {Task} task
   * @param {Tile[]} tiles
   * @param {string} exchanged
   */
  async #attempt(task, tiles, exchanged) {
    const number = ++this.#attempts;
    const isCurrent = () =>
      number === this.#attempts &&
      task === this.#task &&
      signature(tiles) === signature(this.#laying.tiles);
    this.#say("Vi regner på det …", "");
    try {
      const move = await rate(task, tiles, exchanged);
      if (!isCurrent()) return;
      if (solves(task.verdict, move)) return this.#onFound(move);
      this.#board.showPoints(tiles, move.option.score);
      this.#say(feedback(task.verdict, move), "");
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!isCurrent()) return;
      this.#say(error.message, "error");
      if (!error.temporary) this.#board.shakeLaid();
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
    const [symbol, label] = this.#hasTiles
      ? ["undo", "Tag brikkerne tilbage"]
      : ["shuffle", "Bland"];
    const button = byId("shuffle");
    if (button.getAttribute("aria-label") !== label) fill(button, icon(symbol));
    setAttribute(button, "aria-label", label);
    if (this.#judged !== signature(this.#laying.tiles)) this.#say(INSTRUCTION, "");
  }
}

/**
 * A move that the review lists needs no request.
 * @param {Task} task
 * @param {Tile[]} tiles
 * @param {string} exchanged
 * @returns {Promise<Rated>}
 */
async function rate({ turn, verdict, common }, tiles, exchanged) {
  const sorted = (/** @type {string} */ letters) => [...letters].sort().join("");
  const listed = verdict.options.find(
    ({ option }) =>
      signature(option.tiles) === signature(tiles) &&
      (tiles.length > 0 || sorted(option.kept + exchanged) === sorted(turn.rack)),
  );
  if (listed) return listed;
  const body = { cgp: turn.cgp, tiles, exchanged: tiles.length > 0 ? null : exchanged };
  return onScaleOf(verdict, await post("/api/attempts", { common, body }));
}
