/** The puzzle's screen: the board, the rack and the buttons. */

import { Board, Laying, signature, squareName, withTiles } from "../board/index.js";
import { ApiError, get, post, withRetries } from "../common/api.js";
import { listOf } from "../common/danish.js";
import { byId, el, fill, icon, setAttribute } from "../common/dom.js";
import { refusalWithSuggestion } from "../common/look-up.js";
import { whoAmI } from "../common/me.js";
import { pause } from "../common/motion.js";
import { announce, toast } from "../common/notify.js";
import { showWords } from "../common/word-card.js";
import { log, logTitle, shareResult, showResult, showTries, trySlots } from "./panels.js";
import { dayName, situation } from "./wording.js";

/** @import { PuzzleView, Tile } from "../common/types.js" */

export class PuzzleScreen {
  #sending = false;
  /**
   * Why some tiles were refused. It is shown for as long as they lie as they did.
   * @type {{tiles: string, shown: import("../common/dom.js").Child[]} | null}
   */
  #refusal = null;
  #midnight = 0;

  /** @param {PuzzleView} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.board = new Board(byId("board"), puzzle.rules);
    this.laying = new Laying({
      board: this.board,
      rack: byId("rack"),
      onChange: () => this.#drawControls(),
      onSubmit: () => this.#submit(),
      onWords: showWords,
    });
    const { zoom } = this.board;
    zoom.onChange = () => this.#drawControls();
    /** @type {Record<string, () => unknown>} */
    const actions = {
      play: () => this.#submit(),
      shuffle: () => this.laying.shuffle(),
      "take-back": () => this.laying.takeBackAll(),
      "show-tries": () => showTries(this.puzzle, this.#layAgain),
      result: () => showResult(this.puzzle),
      share: () => shareResult(this.puzzle),
      keyboard: () => this.laying.openKeyboard(),
      zoom: () => (zoom.active ? zoom.out() : zoom.toSquare(this.board.current)),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
    // A phone stops timers in the background, and another tab may have used a try.
    document.addEventListener("visibilitychange", () => document.hidden || this.#refresh());
    this.#show(puzzle);
  }

  /** @param {Tile[]} tiles */
  #layAgain = (tiles) => {
    this.laying.layMove(tiles);
    announce(`Forsøget ligger på ${listOf(tiles.map(squareName))}.`);
  };

  /** @param {PuzzleView} puzzle */
  #show(puzzle) {
    this.puzzle = puzzle;
    const { board, laying } = this;
    const move = puzzle.solved ? puzzle.tries.at(-1) : puzzle.answer;
    const tiles = move?.tiles ?? [];
    board.setRules(puzzle.rules);
    board.show(withTiles(puzzle.board, tiles), tiles);
    laying.enabled = !move;
    const kept = tiles.reduce((rack, [, , letter]) => rack.replace(letter, ""), puzzle.rack);
    laying.setRack(kept, move ? null : `puzzle.${puzzle.day}`);
    board.showPoints(tiles, move?.score);

    fill(byId("day"), dayName(puzzle.day, { weekday: "long", day: "numeric", month: "long" }));
    fill(byId("slots"), trySlots(puzzle));
    fill(byId("tries-title"), logTitle(puzzle));
    fill(byId("log"), log(puzzle, this.#layAgain));
    const [symbol, label] = puzzle.tries.length > 0 ? ["list", "Forsøg"] : ["info", "Hjælp"];
    fill(byId("show-tries"), icon(symbol), label);
    byId("controls").hidden = Boolean(move);
    byId("after").hidden = !move;
    clearTimeout(this.#midnight);
    this.#midnight = setTimeout(() => this.#refresh(), (puzzle.seconds_left + 1) * 1000);
  }

  #drawControls() {
    const { laying, puzzle } = this;
    if (this.#refusal?.tiles !== signature(laying.tiles)) this.#refusal = null;
    const [headline, detail] = situation(puzzle);
    byId("status").className = this.#refusal ? "illegal" : "";
    fill(byId("status"), this.#refusal?.shown ?? [el("strong", {}, headline), el("br"), detail]);
    setAttribute(byId("take-back"), "aria-disabled", laying.tiles.length === 0);
    byId("keyboard").hidden = !laying.offersKeyboard;
    this.board.zoom.drawButton(byId("zoom"));
  }

  async #submit() {
    const { tiles } = this.laying;
    const { day, tries, answer } = this.puzzle;
    if (this.#sending || answer) return;
    if (tiles.length === 0) return toast("Læg dit ord på brættet først.");
    if (tries.some((earlier) => signature(earlier.tiles) === signature(tiles))) {
      return this.#refuse(tiles, "Det træk har du allerede prøvet.");
    }
    this.#sending = true;
    try {
      await whoAmI();
      await this.#showTry(
        await withRetries(() => post("/api/puzzle/tries", { body: { day, tiles } })),
      );
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status !== 409) return this.#refuse(tiles, error.message, error.details);
      toast(error.message);
      await this.#refresh();
    } finally {
      this.#sending = false;
    }
  }

  /**
   * Shows what came of a try.
   * @param {PuzzleView} puzzle
   */
  async #showTry(puzzle) {
    const onButton = byId("controls").contains(document.activeElement);
    this.laying.takeBackAll();
    this.#show(puzzle);
    announce(situation(puzzle).join(" "));
    byId("slots").children[puzzle.tries.length - 1]?.classList.add("fresh");
    if (!puzzle.answer) return;
    if (onButton) byId("result").focus();
    this.board.land(puzzle.answer.tiles);
    await pause(1400);
    if (!document.querySelector("dialog[open]")) showResult(puzzle);
  }

  /**
   * @param {Tile[]} tiles
   * @param {string} message
   * @param {Record<string, unknown>} [details]
   */
  #refuse(tiles, message, details = {}) {
    const shown = refusalWithSuggestion({ message, details });
    this.#refusal = { tiles: signature(tiles), shown };
    this.#drawControls();
    announce(message);
    this.board.shakeLaid();
  }

  async #refresh() {
    const puzzle = await withRetries(() => get("/api/puzzle")).catch(() => null);
    const { day, tries } = this.puzzle;
    if (puzzle && (puzzle.day !== day || puzzle.tries.length > tries.length)) this.#show(puzzle);
  }
}
