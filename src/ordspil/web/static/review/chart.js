/** The chance of winning through the game, as a chart that is also a slider for choosing a turn. */

import { el, fill, setAttribute, svg } from "../common/dom.js";
import { chancesOf } from "./chances.js";
import { keyTurns, mark } from "./lessons.js";

/** @import { Review } from "../common/types.js" */

/** Step 0 is the start, then comes one for each turn, and last the end. */
export class Chart {
  #element;
  #plot = el("div", { class: "plot" });
  #cursor = el("span", { class: "cursor" });
  #lastStep = 1;
  #step = 0;

  /**
   * @param {HTMLElement} element
   * @param {(step: number) => void} onStep
   */
  constructor(element, onStep) {
    this.#element = element;
    const scale = ["100 %", "50 %", "0 %"].map((text) => el("span", {}, text));
    fill(element, el("div", { class: "scale" }, scale), this.#plot);
    /** @param {PointerEvent} event */
    const point = ({ clientX }) => {
      const { left, width } = this.#plot.getBoundingClientRect();
      onStep(Math.round(((clientX - left) / width) * this.#lastStep));
    };
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      point(event);
    });
    element.addEventListener("pointermove", (event) => {
      if (element.hasPointerCapture(event.pointerId)) point(event);
    });
    element.addEventListener("keydown", (event) => {
      const [up, down] = [this.#step + 1, this.#step - 1];
      const step = { Home: 0, End: this.#lastStep, ArrowUp: up, ArrowDown: down }[event.key];
      if (step === undefined) return;
      event.preventDefault();
      onStep(step);
    });
  }

  /**
   * Draws one seat's chance.
   * @param {Review} review
   * @param {number} seat
   */
  draw(review, seat) {
    const chances = chancesOf(review, seat);
    this.#lastStep = chances.length - 1;
    const x = (/** @type {number} */ step) => (100 * step) / this.#lastStep;
    const y = (/** @type {number} */ chance) => 100 * (1 - chance);
    const even = y(0.5);

    const line = chances.map((chance, step) => `${x(step)},${y(chance)}`).join(" ");
    /** @type {(side: string, top: number, height: number) => SVGElement} */
    const area = (side, top, height) => {
      const part = { y: top, width: 100, height, viewBox: `0 ${top} 100 ${height}` };
      const shape = svg("polygon", { points: `${line} 100,${even}` });
      return svg("svg", { class: side, ...part }, shape);
    };
    const drawing = svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      area("leading", 0, even),
      area("trailing", even, 100 - even),
      svg("line", { x2: 100, y1: even, y2: even }),
      svg("polyline", { points: line }),
    );
    const marks = keyTurns(review, seat).map(({ index, verdict }) => {
      const sign = mark(verdict);
      sign.style.left = `${x(index + 1)}%`;
      sign.style.top = `${y(chances[index + 1])}%`;
      return sign;
    });
    fill(this.#plot, drawing, this.#cursor, marks);
    setAttribute(this.#element, "aria-valuemax", this.#lastStep);
  }

  /**
   * @param {number} step
   * @param {string} description
   */
  point(step, description) {
    this.#step = step;
    this.#cursor.style.left = `${(100 * step) / this.#lastStep}%`;
    setAttribute(this.#element, "aria-valuenow", step);
    setAttribute(this.#element, "aria-valuetext", description);
  }
}
