/** Draws a board as an ARIA grid. It knows no rules of play. */

import { el, fill, setAttribute, tile } from "../common/dom.js";
import { animate, shake } from "../common/motion.js";
import { toast } from "../common/notify.js";
import { bonusHelp, bonusName } from "./bonuses.js";
import { columnName, lastOf, squareAfterKey, squareName, tileName } from "./position.js";
import { Zoom } from "./zoom.js";

/** @import { Ruleset, Square, Tile } from "../common/types.js" */

const STATE_NAMES = { played: "", marked: "fremhævet", laid: "ikke spillet endnu" };

export class Board {
  /** @type {string[]} */
  rows = [];
  /**
   * Called for a click, a tap, or Space on a square.
   * @type {(square: Square, event: MouseEvent | KeyboardEvent) => void}
   */
  onActivate = (square) => this.explain(square);
  /** @type {Tile[]} */
  #marked = [];
  /** @type {Tile[]} */
  #laid = [];
  #cells;
  /**
   * The letter and state that each square was last drawn with.
   * @type {Map<HTMLElement, string>}
   */
  #drawn = new Map();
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
    const model = el("div", { class: "square", role: "gridcell", tabindex: -1 });
    this.#cells = rules.squares.map((line, row) =>
      line.map((_, column) => newCell(model, [row, column])),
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
        onclick: this.#onSquare((square, event) => this.onActivate(square, event)),
        onkeydown: this.#onSquare((square, event) => this.#onKey(square, event)),
        onfocusin: this.#onSquare((square) => this.#moveTabStop(square)),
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

  /**
   * Says what an empty bonus square does.
   * @param {Square} square
   */
  explain(square) {
    const { title } = this.cell(square);
    if (title) toast(title);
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
   * One listener for all the squares.
   * @param {(square: Square, event: any) => void} listener
   */
  #onSquare(listener) {
    return (/** @type {Event} */ event) => {
      const path = event.composedPath();
      for (const [row, cells] of this.#cells.entries()) {
        const column = cells.findIndex((cell) => path.includes(cell));
        if (column >= 0) return listener([row, column], event);
      }
    };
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
    this.grid.querySelector(".start")?.classList.remove("start");
    this.cell(this.rules.start).classList.add("start");
    this.#drawn.clear();
    this.#draw();
  }

  #draw() {
    /** @type {Map<HTMLElement, [string, keyof typeof STATE_NAMES]>} */
    const special = new Map();
    for (const placed of this.#laid) special.set(this.cell(placed), [placed[2], "laid"]);
    for (const placed of this.#marked) special.set(this.cell(placed), [placed[2], "marked"]);
    this.#cells.forEach((cells, row) => {
      cells.forEach((cell, column) => {
        const own = special.get(cell);
        const letter = own?.[0] ?? this.rows[row][column];
        const state = own?.[1] ?? "played";
        if (this.#drawn.get(cell) === letter + state) return;
        this.#drawn.set(cell, letter + state);
        this.#drawSquare(cell, this.rules.squares[row][column], letter.replace(".", ""), state);
      });
    });
  }

  /**
   * @param {HTMLElement} cell
   * @param {string} bonus
   * @param {string} letter
   * @param {keyof typeof STATE_NAMES} state
   */
  #drawSquare(cell, bonus, letter, state) {
    const label = [
      cell.dataset.square,
      letter ? tileName(letter, this.rules) : "tomt",
      STATE_NAMES[state],
      bonusName(bonus),
      cell.classList.contains("start") && "startfelt",
    ];
    cell.setAttribute("aria-label", label.filter(Boolean).join(", "));
    setAttribute(cell, "data-bonus", bonus || null);
    setAttribute(cell, "title", (!letter && bonusHelp(bonus)) || null);
    if (!letter) return cell.replaceChildren();
    const piece = tile(letter, this.rules.points[letter]);
    piece.classList.add(state);
    piece.setAttribute("aria-hidden", "true");
    cell.replaceChildren(piece);
  }
}

/**
 * @param {HTMLElement} model Cloning it is quicker than building each square.
 * @param {Square} square
 */
function newCell(model, square) {
  const cell = /** @type {HTMLElement} */ (model.cloneNode());
  cell.setAttribute("data-square", squareName(square));
  return cell;
}

/**
 * @param {string} side
 * @param {(string | number)[]} names
 */
function ruler(side, names) {
  const marks = names.map((name) => el("span", {}, name));
  return el("div", { class: `ruler ${side}`, "aria-hidden": true }, marks);
}
