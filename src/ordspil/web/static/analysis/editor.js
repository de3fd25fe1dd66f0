/** Setting up a position by hand. The server says whether a game could reach it. */

import { Board, squareName } from "../board/index.js";
import { ApiError, post } from "../common/api.js";
import { ALPHABET } from "../common/constants.js";
import { confirmDialog } from "../common/dialog.js";
import { byId, fill, setAttribute, tile } from "../common/dom.js";
import { listenForLetters } from "../common/letters.js";
import { announce, toast } from "../common/notify.js";
import { Sketch } from "./sketch.js";

/** @import { Ruleset } from "../common/types.js" */

/**
 * @typedef {object} Draft
 * @property {string} cgp The position that it began as, whose rules it keeps.
 * @property {Ruleset} rules
 * @property {string[]} board
 * @property {string[]} racks As typed, like the scores. The mover's comes first.
 * @property {string[]} scores
 */

/** Safari refuses a page that changes its history with every key. */
const SAVE_AFTER_MS = 300;

/** @param {string} name */
const fields = (name) => [0, 1].map((player) => byId(`${name}-${player}`, HTMLInputElement));

export class Editor {
  #racks = fields("rack");
  #scores = fields("score");
  #isBlank = false;
  #timer = 0;
  #isSending = false;
  #draft;
  #board;
  #sketch;
  #listeners;

  /**
   * @param {Draft} draft
   * @param {{onChange: (draft: Draft) => void, onDone: (cgp: string) => Promise<void>}} listeners
   */
  constructor(draft, listeners) {
    this.#draft = draft;
    this.#listeners = listeners;
    this.#board = new Board(byId("editor-board"), draft.rules);
    this.#sketch = new Sketch(draft.board, draft.rules.start);
    this.#listenToBoard();
    const keys = [...ALPHABET].map((letter) => {
      const key = tile(letter, undefined, "button");
      // The keyboard has these letters already.
      key.tabIndex = -1;
      key.addEventListener("click", () => this.#write(letter));
      return key;
    });
    fill(byId("palette"), keys);
    const { zoom } = this.#board;
    zoom.onChange = () => zoom.drawButton(byId("editor-zoom"));
    /** @type {Record<string, () => unknown>} */
    const actions = {
      direction: () => this.#pointAt(this.#sketch.square),
      blank: () => this.#setBlank(!this.#isBlank),
      erase: () => this.#erase(),
      clear: () => this.#clear(),
      cancel: () => history.back(),
      "editor-zoom": () => (zoom.active ? zoom.out() : zoom.toSquare(this.#sketch.square)),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
    byId("players").addEventListener("input", () => this.#changed());
    byId("players").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
  }

  /** @param {Draft} draft */
  show(draft) {
    this.#draft = draft;
    this.#sketch = new Sketch(draft.board, draft.rules.start);
    this.#board.setRules(draft.rules);
    for (const player of [0, 1]) {
      this.#racks[player].value = draft.racks[player];
      this.#scores[player].value = draft.scores[player];
    }
    fill(byId("editor-error"));
    this.#setBlank(false);
    this.#draw();
    this.#board.focus(this.#sketch.square);
  }

  #listenToBoard() {
    const board = this.#board;
    const { field } = listenForLetters("Skriv bogstaver på brættet", {
      active: () => !byId("editor").hidden,
      onLetter: (letter) => this.#write(letter),
      onBackspace: () => this.#erase(),
    });
    board.frame.append(field);
    board.onActivate = (square) => this.#pointAt(square);
    board.grid.addEventListener("keydown", ({ key }) => {
      if (key === "?") this.#setBlank(!this.#isBlank);
      else if (key === "Delete") this.#erase();
      else if (key === "Enter") this.#submit();
      else if (/^(Arrow|Page|Home|End)/.test(key)) {
        this.#sketch.moveTo(board.current);
        this.#draw();
      }
    });
  }

  /** @param {import("../common/types.js").Square} square */
  #pointAt(square) {
    this.#sketch.pointAt(square);
    this.#draw();
    announce(`Skriv ${this.#sketch.down ? "lodret" : "vandret"} fra ${squareName(square)}.`);
  }

  /** @param {string} letter */
  #write(letter) {
    const where = squareName(this.#sketch.square);
    if (!this.#sketch.write(this.#isBlank ? letter.toLowerCase() : letter)) {
      toast("Der er ikke plads til flere bogstaver.");
      return false;
    }
    announce(`${letter} på ${where}`);
    this.#setBlank(false);
    this.#changed();
    return true;
  }

  #erase() {
    this.#sketch.erase();
    this.#changed();
  }

  async #clear() {
    const question = { title: "Ryd brættet?", text: "Alle brikker tages af.", yes: "Ryd brættet" };
    if (!(await confirmDialog(question))) return;
    this.#sketch.clear();
    this.#changed();
  }

  /** @param {boolean} isBlank Whether the next letter is a blank. */
  #setBlank(isBlank) {
    this.#isBlank = isBlank;
    setAttribute(byId("blank"), "aria-pressed", isBlank);
    for (const key of byId("palette").children) key.classList.toggle("blank", isBlank);
  }

  #changed() {
    const [racks, scores] = [this.#racks, this.#scores].map((all) => all.map(({ value }) => value));
    this.#draft = { ...this.#draft, board: this.#sketch.rows, racks, scores };
    fill(byId("editor-error"));
    this.#draw();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#listeners.onChange(this.#draft), SAVE_AFTER_MS);
  }

  #draw() {
    const board = this.#board;
    const { rows, square, down } = this.#sketch;
    board.show(rows);
    board.grid.querySelector("[data-cursor]")?.removeAttribute("data-cursor");
    board.cell(square).dataset.cursor = down ? "down" : "across";
    if (board.grid.contains(document.activeElement)) board.focus(square);
    else board.zoom.reveal(square);
    fill(byId("direction"), down ? "Lodret ↓" : "Vandret →");
  }

  async #submit() {
    if (this.#isSending) return;
    this.#listeners.onChange(this.#draft);
    const { cgp, board, racks } = this.#draft;
    const scores = this.#scores.map(({ value, validity }) =>
      validity.valid ? Number(value) : NaN,
    );
    if (!scores.every(Number.isSafeInteger)) {
      return fill(byId("editor-error"), "Point skal være hele tal.");
    }
    this.#isSending = true;
    try {
      const body = { cgp, board, racks, scores, fill: racks[0].trim() === "" };
      await this.#listeners.onDone((await post("/api/analysis/setup", { body })).cgp);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(byId("editor-error"), error.message);
    } finally {
      this.#isSending = false;
    }
  }
}
