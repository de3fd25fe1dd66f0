/** Draws a board as an ARIA grid. It knows no rules of play. */

import { el, fill, setAttribute, tile } from "../common/dom.js";
import { animate, shake } from "../common/motion.js";
import { columnName, lastOf, letterAt, squareAfterKey, squareName, tileName } from "./position.js";
import { Zoom } from "./zoom.js";

/** @import { Ruleset, Square, Tile } from "../common/types.js" */

const BONUS_NAMES = {
  "": "",
  "2B": "dobbelt bogstav",
  "3B": "tredobbelt bogstav",
  "4B": "firedobbelt bogstav",
  "2O": "dobbelt ord",
  "3O": "tredobbelt ord",
  "4O": "firedobbelt ord",
};
const STATE_NAMES = { played: "", marked: "fremhævet", laid: "ikke spillet endnu" };

export class Board {
  /** @type {string[]} */
  rows = [];
  /**
   * Called for a click, a tap, or Space on a square.
   * @type {(square: Square, event: MouseEvent | KeyboardEvent) => void}
   */
  onActivate = () => {};
  /** @type {Tile[]} */
  #marked = [];
  /** @type {Tile[]} */
  #laid = [];
  #cells;
  #tabStop;
  #bubble = el("span", { class: "score-bubble", "aria-hidden": true });

  /**
   * @param {HTMLElement} frame An empty `.board-frame`, as wide as the board should be. The page
   *   explains the keys in `#board-help`.
   * @param {Ruleset} rules
   */
  constructor(frame, rules) {
    this.frame = frame;
    this.rules = rules;
    this.size = rules.squares.length;
    this.#cells = rules.squares.map((line, row) =>
      line.map((_, column) =>
        el("div", {
          class: "square",
          role: "gridcell",
          tabindex: -1,
          "data-square": squareName([row, column]),
          onclick: (event) => this.onActivate([row, column], event),
          onkeydown: (event) => this.#onKey([row, column], event),
          onfocus: () => this.#moveTabStop([row, column]),
        }),
      ),
    );
    this.#tabStop = rules.start;
    this.#moveTabStop(rules.start);
    this.grid = el(
      "div",
      {
        class: "board",
        role: "grid",
        "aria-label": "Spillebræt",
        "aria-describedby": "board-help",
      },
      this.#cells.map((cells) => el("div", { role: "row" }, cells)),
    );
    this.zoom = new Zoom(this.grid, this.size);
    const indices = [...rules.squares.keys()];
    frame.style.setProperty("--squares", String(this.size));
    fill(
      frame,
      ruler("columns", indices.map(columnName)),
      ruler(
        "rows",
        indices.map((row) => row + 1),
      ),
      this.zoom.window,
    );
    this.rows = indices.map(() => ".".repeat(this.size));
    this.#drawRules();
  }

  /**
   * Changes the bonus squares and the tiles' points. The size stays.
   * @param {Ruleset} rules
   */
  setRules(rules) {
    if (JSON.stringify(rules) === JSON.stringify(this.rules)) return;
    this.rules = rules;
    this.#drawRules();
  }

  /**
   * Shows a position. Marked tiles stand out, and need not be in `rows`.
   * @param {string[]} rows
   * @param {Tile[]} [marked]
   */
  show(rows, marked = []) {
    this.rows = rows;
    this.#marked = marked;
    this.#draw();
  }

  /**
   * Shows tiles that are laid but not played, in place of those shown before.
   * @param {Tile[]} tiles
   */
  lay(tiles) {
    this.#laid = tiles;
    this.#draw();
  }

  /**
   * Lets tiles that are shown drop onto their squares, one by one.
   * @param {Tile[]} tiles
   */
  land(tiles, delay = 0) {
    for (const [index, placed] of tiles.entries()) {
      const piece = this.tileAt(placed);
      const above = { opacity: 0, transform: "translateY(-45%) scale(1.45)", zIndex: 2 };
      if (piece) animate(piece, [above, { zIndex: 2 }], { delay: delay + 70 * index });
    }
  }

  /** Shakes the laid tiles, to show that they were refused. */
  shakeLaid() {
    for (const piece of this.grid.querySelectorAll(".laid")) shake(piece);
  }

  /**
   * Shows a score beside the last of some tiles. With no tiles, it hides the score.
   * @param {Tile[]} tiles
   */
  showPoints(tiles, points = 0) {
    const last = lastOf(tiles);
    // Drawn by CSS: text in a square would have to be part of its label.
    this.#bubble.dataset.points = String(points);
    if (last) this.cell(last).append(this.#bubble);
    else this.#bubble.remove();
  }

  /** @param {Square | Tile} square */
  cell([row, column]) {
    return this.#cells[row][column];
  }

  /** @param {Square | Tile} square */
  tileAt(square) {
    return this.cell(square).querySelector(".tile");
  }

  /** The square that has the keyboard's focus, or had it last. */
  get current() {
    return this.#tabStop;
  }

  /** @param {Square} square */
  focus(square) {
    this.cell(square).focus({ preventScroll: true });
    this.zoom.reveal(square);
  }

  /**
   * @param {Square} square
   * @param {KeyboardEvent} event
   */
  #onKey(square, event) {
    if (event.altKey || event.metaKey) return;
    const next = squareAfterKey(this.rows, square, event.key);
    if (next) this.focus(next);
    else if (event.key === " ") this.onActivate(square, event);
    else return;
    event.preventDefault();
  }

  /** @param {Square} square */
  #moveTabStop(square) {
    this.cell(this.#tabStop).tabIndex = -1;
    this.cell(square).tabIndex = 0;
    this.#tabStop = square;
  }

  #drawRules() {
    const { squares, start } = this.rules;
    for (const [row, cells] of this.#cells.entries()) {
      for (const [column, cell] of cells.entries()) {
        setAttribute(cell, "data-bonus", squares[row][column] || null);
        cell.classList.toggle("start", cell === this.cell(start));
      }
    }
    this.#draw();
  }

  #draw() {
    /** @type {Map<HTMLElement, [string, keyof typeof STATE_NAMES]>} */
    const special = new Map();
    for (const placed of this.#laid) special.set(this.cell(placed), [placed[2], "laid"]);
    for (const placed of this.#marked) special.set(this.cell(placed), [placed[2], "marked"]);
    for (const [row, cells] of this.#cells.entries()) {
      for (const [column, cell] of cells.entries()) {
        const [letter, state] = special.get(cell) ?? [letterAt(this.rows, [row, column]), "played"];
        this.#drawSquare([row, column], letter, state);
      }
    }
  }

  /**
   * @param {Square} square
   * @param {string} letter
   * @param {keyof typeof STATE_NAMES} state
   */
  #drawSquare(square, letter, state) {
    const cell = this.cell(square);
    const label = [
      squareName(square),
      letter ? tileName(letter, this.rules) : "tomt",
      STATE_NAMES[state],
      BONUS_NAMES[this.rules.squares[square[0]][square[1]]],
      cell.classList.contains("start") && "startfelt",
    ]
      .filter(Boolean)
      .join(", ");
    // The label describes all that is drawn, so a square with an unchanged label needs no redraw.
    if (label === cell.getAttribute("aria-label")) return;
    const piece = letter ? tile(letter, this.rules.points[letter]) : null;
    piece?.classList.add(state);
    piece?.setAttribute("aria-hidden", "true");
    setAttribute(cell, "aria-label", label);
    fill(cell, piece);
  }
}

/**
 * @param {string} side
 * @param {(string | number)[]} names
 */
function ruler(side, names) {
  const marks = names.map((name) => el("span", {}, name));
  return el("div", { class: `ruler ${side}`, "aria-hidden": true }, marks);
}
