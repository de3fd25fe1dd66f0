/** Draws a board as an ARIA grid, and says which square is where. It knows no rules of play. */

import { el, fill, setAttribute, tile } from "../common/dom.js";
import { animate } from "../common/motion.js";
import { Zoom } from "./zoom.js";

/** @import { BoardRules, Placed, Square } from "./types.js" */

const BONUS_NAMES = {
  "": "",
  "2B": "dobbelt bogstav",
  "3B": "tredobbelt bogstav",
  "2O": "dobbelt ord",
  "3O": "tredobbelt ord",
};
const STATE_NAMES = { played: "", marked: "fremhævet", laid: "ikke spillet endnu" };

/** @type {Record<string, Square>} */
const KEY_STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** @param {number} column */
const columnName = (column) => String.fromCharCode(65 + column);

/**
 * "H8".
 * @param {Square | Placed} square
 */
export const squareName = ([row, column]) => `${columnName(column)}${row + 1}`;

/**
 * The tile that is read last.
 * @param {Placed[]} tiles
 */
export const lastOf = (tiles) => tiles.toSorted((a, b) => a[0] + a[1] - b[0] - b[1]).at(-1);

/**
 * "K, 2 point" or "blank som K".
 * @param {string} letter
 * @param {BoardRules} rules
 */
export function tileName(letter, rules) {
  if (letter === "?") return "blank brik";
  const upper = letter.toUpperCase();
  return letter === upper ? `${letter}, ${rules.points[letter]} point` : `blank som ${upper}`;
}

export class Board {
  /** @type {string[]} */
  rows = [];
  /**
   * Called for a click, a tap, or Space on a square.
   * @type {(square: Square, event: MouseEvent | KeyboardEvent) => void}
   */
  onActivate = () => {};
  /** @type {Placed[]} */
  #marked = [];
  /** @type {Placed[]} */
  #laid = [];
  #cells;
  #tabStop;
  #bubble = el("span", { class: "score-bubble", "aria-hidden": true });

  /**
   * @param {HTMLElement} frame An empty `.board-frame`, as wide as the board should be.
   * @param {BoardRules} rules
   */
  constructor(frame, rules) {
    this.frame = frame;
    this.rules = rules;
    this.size = rules.squares.length;
    this.#cells = rules.squares.map((line, row) =>
      line.map((bonus, column) =>
        el("div", {
          class: "square",
          role: "gridcell",
          tabindex: -1,
          "data-square": squareName([row, column]),
          "data-bonus": bonus || null,
          onclick: (event) => this.onActivate([row, column], event),
          onkeydown: (event) => this.#onKey([row, column], event),
          onfocus: () => this.#moveTabStop([row, column]),
        }),
      ),
    );
    this.#tabStop = rules.start;
    this.#moveTabStop(rules.start);
    this.cell(rules.start).classList.add("start");
    this.grid = el(
      "div",
      { class: "board", role: "grid", "aria-label": "Spillebræt" },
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
    this.show(indices.map(() => ".".repeat(this.size)));
  }

  /**
   * Shows a position. Marked tiles stand out, and need not be in `rows`.
   * @param {string[]} rows
   * @param {Placed[]} [marked]
   */
  show(rows, marked = []) {
    this.rows = rows;
    this.#marked = marked;
    this.#draw();
  }

  /**
   * Shows tiles that are laid but not played, in place of those shown before.
   * @param {Placed[]} tiles
   */
  lay(tiles) {
    this.#laid = tiles;
    this.#draw();
  }

  /**
   * Lets tiles that are shown drop onto their squares, one by one.
   * @param {Placed[]} tiles
   */
  land(tiles, delay = 0) {
    for (const [index, placed] of tiles.entries()) {
      const piece = this.tileAt(placed);
      const above = { opacity: 0, transform: "translateY(-45%) scale(1.45)", zIndex: 2 };
      if (piece) animate(piece, [above, { zIndex: 2 }], { delay: delay + 70 * index });
    }
  }

  /**
   * Pins points to the last of some tiles. No tiles, no points.
   * @param {Placed[]} tiles
   */
  showPoints(tiles, points = 0) {
    const last = lastOf(tiles);
    // Drawn by CSS: text in a square would have to be part of its label.
    this.#bubble.dataset.points = String(points);
    if (last) this.cell(last).append(this.#bubble);
    else this.#bubble.remove();
  }

  /** @param {Square | Placed} square */
  cell([row, column]) {
    return this.#cells[row][column];
  }

  /** @param {Square | Placed} square */
  tileAt(square) {
    return this.cell(square).querySelector(".tile");
  }

  /**
   * The played letter on a square, or "" if there is none or no such square.
   * @param {Square | Placed} square
   */
  letterAt([row, column]) {
    return (this.rows[row]?.[column] ?? "").replace(".", "");
  }

  /**
   * The played words through a square, across and then down, in upper case.
   * @param {Square} square
   */
  wordsAt([row, column]) {
    const down = this.rows.map((line) => line[column]).join("");
    return [wordAround(this.rows[row], column), wordAround(down, row)]
      .filter((word) => word.length > 1)
      .map((word) => word.toUpperCase());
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
   * The square that one of the arrow or paging keys leads to, if `key` is one.
   * @param {Square} from
   * @param {string} key
   * @returns {Square | null}
   */
  step([row, column], key) {
    const step = KEY_STEPS[key];
    const clamp = (/** @type {number} */ index) => Math.max(0, Math.min(this.size - 1, index));
    return step ? [clamp(row + step[0]), clamp(column + step[1])] : null;
  }

  /**
   * @param {Square} square
   * @param {KeyboardEvent} event
   */
  #onKey(square, event) {
    if (event.altKey || event.metaKey) return;
    const next = this.step(square, event.key);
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

  #draw() {
    /** @type {Map<HTMLElement, [string, keyof typeof STATE_NAMES]>} */
    const special = new Map();
    for (const placed of this.#laid) special.set(this.cell(placed), [placed[2], "laid"]);
    for (const placed of this.#marked) special.set(this.cell(placed), [placed[2], "marked"]);
    for (const [row, cells] of this.#cells.entries()) {
      for (const [column, cell] of cells.entries()) {
        const [letter, state] = special.get(cell) ?? [this.letterAt([row, column]), "played"];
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
    // The label says all that is drawn, so a square whose label stands is left alone.
    if (label === cell.getAttribute("aria-label")) return;
    const piece = letter ? tile(letter, this.rules.points[letter]) : null;
    piece?.classList.add(state);
    piece?.setAttribute("aria-hidden", "true");
    setAttribute(cell, "aria-label", label);
    fill(cell, piece);
  }
}

/**
 * @param {string} line
 * @param {number} index
 */
function wordAround(line, index) {
  if (line[index] === ".") return "";
  return line.slice(line.lastIndexOf(".", index) + 1).split(".")[0];
}

/**
 * @param {string} side
 * @param {(string | number)[]} names
 */
function ruler(side, names) {
  const marks = names.map((name) => el("span", {}, name));
  return el("div", { class: `ruler ${side}`, "aria-hidden": true }, marks);
}
