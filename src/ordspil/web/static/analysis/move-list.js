/** The moves of a position, fetched a page at a time: two blanks give tens of thousands. */

import { ApiError, post } from "../common/api.js";
import { button, byId, el, fill, setAttribute, spoken } from "../common/dom.js";
import { announce } from "../common/notify.js";
import { placeOf } from "../common/reasons.js";
import { Questions } from "./questions.js";
import { chance, describeMove, howRated, moveName } from "./wording.js";

/** @import { Analysis, LinePosition, RatedMove } from "../common/types.js" */

const FIRST_PAGE = 20;
const LONGEST_PAGE = 500;

export class MoveList {
  /** @type {Map<RatedMove, HTMLElement>} */
  #rows = new Map();
  /**
   * First pages, so that stepping back in a line costs nothing.
   * @type {Map<string, Analysis>}
   */
  #seen = new Map();
  #questions = new Questions();
  #list = byId("move-list");
  #foot = byId("moves-foot");
  #marked = "";
  #onChoose;

  /** @param {(move: RatedMove) => void} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
    this.#list.addEventListener("keydown", (event) => this.#onKey(event));
  }

  get moves() {
    return [...this.#rows.keys()];
  }

  /**
   * @param {LinePosition | null} position Null if it has no moves.
   * @param {boolean} polite
   */
  show(position, polite) {
    this.#questions.drop();
    this.#rows.clear();
    fill(this.#list);
    fill(byId("moves-title"), "Træk");
    byId("moves").hidden = !position;
    if (position) this.#load(position, polite);
  }

  /** @param {string} notation Of the move that is on the board. */
  mark(notation) {
    this.#marked = notation;
    for (const [move, row] of this.#rows) {
      const pressed = String(move.notation === notation);
      if (row.ariaPressed !== pressed) setAttribute(row, "aria-pressed", pressed);
    }
  }

  /**
   * @param {LinePosition} position
   * @param {boolean} polite
   */
  async #load(position, polite) {
    const offset = this.#rows.size;
    const body = { cgp: position.cgp, polite, offset, limit: pageAfter(offset) };
    const key = JSON.stringify(body);
    const hadFocus = this.#foot.contains(document.activeElement);
    fill(this.#foot, el("p", { class: "muted" }, "Regner ", el("span", { class: "thinking" })));
    try {
      const page =
        this.#seen.get(key) ?? (await this.#questions.ask(() => post("/api/analysis", { body })));
      if (!page) return;
      if (offset === 0) this.#seen.set(key, page);
      this.#append(page, position, polite);
      if (hadFocus) this.#rows.get(page.moves[0])?.focus({ preventScroll: true });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const again = button("Prøv igen", () => this.#load(position, polite), "small");
      fill(this.#foot, el("p", { class: "error" }, error.message), again);
      announce(error.message);
    }
  }

  /**
   * @param {Analysis} page
   * @param {LinePosition} position
   * @param {boolean} polite
   */
  #append({ moves, total }, position, polite) {
    for (const move of moves) {
      const row = moveRow(move, () => this.#onChoose(move));
      row.tabIndex = this.#rows.size === 0 ? 0 : -1;
      this.#rows.set(move, row);
      this.#list.append(el("li", {}, row));
    }
    this.mark(this.#marked);
    const next = Math.min(total - this.#rows.size, pageAfter(this.#rows.size));
    const more = button(`Vis ${next} mere`, () => this.#load(position, polite), "small");
    fill(byId("moves-title"), `${total.toLocaleString("da")} træk`);
    fill(this.#foot, next > 0 && more, el("p", { class: "muted" }, howRated(position)));
  }

  /**
   * The list is one tab stop. The arrow keys show each move on the board.
   * @param {KeyboardEvent} event
   */
  #onKey(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const rows = [...this.#rows];
    const next = rows[rows.findIndex(([, row]) => row === event.target) + step];
    if (!next) return;
    for (const [, row] of rows) row.tabIndex = row === next[1] ? 0 : -1;
    next[1].focus();
    if (next[0].notation !== this.#marked) this.#onChoose(next[0]);
  }
}

/** @param {number} shown */
const pageAfter = (shown) => Math.min(LONGEST_PAGE, 4 * shown || FIRST_PAGE);

/**
 * @param {RatedMove} move
 * @param {() => void} onclick
 */
function moveRow(move, onclick) {
  const letters = [...move.word].map((letter) =>
    letter === letter.toUpperCase() ? letter : el("u", {}, letter.toUpperCase()),
  );
  const cells = [
    el("small", {}, placeOf(move)),
    el("strong", {}, move.word ? letters : moveName(move)),
    el("span", { class: "kept" }, move.kept),
    el("span", {}, move.score),
    el("span", { class: "chance", "data-method": move.method }, chance(move)),
  ];
  for (const cell of cells) setAttribute(cell, "aria-hidden", true);
  return el("button", { type: "button", onclick }, cells, spoken(describeMove(move)));
}
