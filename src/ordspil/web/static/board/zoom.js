/** Magnifies a small board inside its frame, where a finger can then pan it. */

import { el, fill, icon } from "../common/dom.js";
import { animate, reducedMotion } from "../common/motion.js";

/** @import { Square } from "../common/types.js" */

/** Squares under this many pixels are hard to hit with a finger, and zooming makes them this big. */
const SMALL_SQUARE = 32;
const ZOOMED_SQUARE = 42;
/** How many squares are kept in sight on either side of the one in use. */
const MARGIN = 1.4;

export class Zoom {
  /** Called when `active` or `useful` may have changed. */
  onChange = () => {};
  active = false;
  /** Whether the squares are so small that zooming helps. */
  useful = false;
  #grid;
  #size;
  /** Holds the scrolling area steady while the grid is animated. */
  #sheet;

  /**
   * @param {HTMLElement} grid
   * @param {number} size Squares along a side.
   */
  constructor(grid, size) {
    this.#grid = grid;
    this.#size = size;
    this.#sheet = el("div", { class: "board-sheet" }, grid);
    this.window = el("div", { class: "board-window" }, this.#sheet);
    new ResizeObserver(([{ contentRect }]) => {
      this.useful = contentRect.width / size < SMALL_SQUARE;
      if (!this.useful) this.out();
      this.onChange();
    }).observe(this.window);
  }

  /**
   * Zooms in with a square a little up and left of the middle, since words run right and down.
   * @param {Square} square
   */
  toSquare([row, column]) {
    this.#zoomIn((column + 0.5) / this.#size, (row + 0.5) / this.#size, 0.42, 0.42);
  }

  /**
   * Zooms in around a point of the viewport, which stays over the same square.
   * @param {{x: number, y: number}} point
   */
  toPoint({ x, y }) {
    const box = this.window.getBoundingClientRect();
    const [across, down] = [(x - box.x) / box.width, (y - box.y) / box.height];
    this.#zoomIn(across, down, across, down);
  }

  out() {
    if (this.active) this.#change(1, 0, 0);
  }

  /**
   * Has a button offer the other size. An icon that is redrawn for nothing would flicker.
   * @param {HTMLElement} control
   */
  drawButton(control) {
    const label = this.active ? "Vis hele brættet" : "Zoom ind på brættet";
    control.hidden = !this.useful;
    if (control.getAttribute("aria-label") === label) return;
    control.setAttribute("aria-label", label);
    fill(control, icon(this.active ? "zoom-out" : "zoom-in"));
  }

  /**
   * Pans just enough to show a square and its neighbours.
   * @param {Square} square
   */
  reveal([row, column]) {
    if (!this.active) return;
    const { scrollLeft, scrollTop, clientWidth } = this.window;
    const side = this.#sheet.offsetWidth / this.#size;
    /** @type {(index: number, scroll: number) => number} */
    const nearest = (index, scroll) =>
      Math.min(
        (index - MARGIN) * side,
        Math.max(scroll, (index + 1 + MARGIN) * side - clientWidth),
      );
    this.window.scrollTo({
      left: nearest(column, scrollLeft),
      top: nearest(row, scrollTop),
      behavior: reducedMotion() ? "auto" : "smooth",
    });
  }

  /**
   * Puts a point of the board at a point of the window, both as fractions of their sides.
   * @param {number} boardX
   * @param {number} boardY
   * @param {number} windowX
   * @param {number} windowY
   */
  #zoomIn(boardX, boardY, windowX, windowY) {
    if (this.active || !this.useful) return;
    const [small, large] = [this.window.clientWidth, ZOOMED_SQUARE * this.#size];
    this.#change(large / small, boardX * large - windowX * small, boardY * large - windowY * small);
  }

  /**
   * @param {number} factor
   * @param {number} left
   * @param {number} top
   */
  #change(factor, left, top) {
    const before = this.#grid.getBoundingClientRect();
    this.active = factor > 1;
    this.window.classList.toggle("zoomed", this.active);
    this.#sheet.style.width = `${factor * 100}%`;
    this.window.scrollTo(left, top);
    const after = this.#sheet.getBoundingClientRect();
    const shift = `translate(${before.x - after.x}px, ${before.y - after.y}px)`;
    animate(this.#grid, [
      { transform: `${shift} scale(${before.width / after.width})` },
      { transform: "none" },
    ]);
    this.onChange();
  }
}
