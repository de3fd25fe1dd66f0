/** The lead through the game, as a chart that is also a slider for choosing a turn. */

import { el, fill, setAttribute, svg } from "../common/dom.js";

/** @import { Review, Verdict } from "../common/types.js" */

/** A lead of fewer points than this does not fill the chart. */
const SMALLEST_SCALE = 40;
/** The side of zero that nobody used still gets this much of the other's height. */
const SMALLEST_SHARE = 0.45;

/**
 * A player's costliest turns and missed seven-tile plays, in order of play.
 * @param {Review} review
 * @param {number} seat
 */
export function keyTurns({ turns, summaries }, seat) {
  const { costliest, missed_bingos } = summaries[seat];
  return turns.flatMap((turn, index) => {
    const isKey = costliest.includes(index) || missed_bingos.includes(index);
    return isKey && turn.verdict ? [{ index, turn, verdict: turn.verdict }] : [];
  });
}

/** @param {Verdict} verdict */
export function mark({ missed_bingo }) {
  return el("span", { class: missed_bingo ? "mark bingo" : "mark costly", "aria-hidden": true });
}

/** Step 0 is the start, then comes one for each turn, and last the end. */
export class Chart {
  #element;
  #plot = el("div", { class: "plot" });
  #cursor = el("span", { class: "cursor" });
  #names = [el("span", { class: "ahead" }), el("span", { class: "behind" })];
  #lastStep = 1;
  #step = 0;

  /**
   * @param {HTMLElement} element
   * @param {(step: number) => void} onStep
   */
  constructor(element, onStep) {
    this.#element = element;
    fill(element, this.#plot, this.#names);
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
   * Draws the lead of one seat.
   * @param {Review} review
   * @param {number} seat
   */
  draw(review, seat) {
    const standings = [[0, 0], ...review.turns.map(({ totals }) => totals), review.totals];
    const leads = standings.map((totals) => totals[seat] - totals[1 - seat]);
    const [most, least] = [Math.max(...leads), -Math.min(...leads)];
    const floor = Math.max(SMALLEST_SCALE, SMALLEST_SHARE * Math.max(most, least));
    const [above, below] = [Math.max(most, floor), Math.max(least, floor)];
    this.#lastStep = leads.length - 1;
    const x = (/** @type {number} */ step) => (100 * step) / this.#lastStep;
    const y = (/** @type {number} */ lead) => (100 * (above - lead)) / (above + below);

    const line = leads.map((lead, step) => `${x(step)},${y(lead)}`).join(" ");
    /** @type {(side: string, top: number, height: number) => SVGElement} */
    const area = (side, top, height) => {
      const part = { y: top, width: 100, height, viewBox: `0 ${top} 100 ${height}` };
      const shape = svg("polygon", { points: `${line} 100,${y(0)}` });
      return svg("svg", { class: side, ...part }, shape);
    };
    const drawing = svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      area("leading", 0, y(0)),
      area("trailing", y(0), 100 - y(0)),
      svg("line", { x2: 100, y1: y(0), y2: y(0) }),
      svg("polyline", { points: line }),
    );
    const marks = keyTurns(review, seat).map(({ index, verdict }) => {
      const sign = mark(verdict);
      sign.style.left = `${x(index + 1)}%`;
      sign.style.top = `${y(leads[index + 1])}%`;
      return sign;
    });
    fill(this.#plot, drawing, this.#cursor, marks);
    setAttribute(this.#element, "aria-valuemax", this.#lastStep);
  }

  /**
   * @param {number} step
   * @param {string[][]} scores Name and total of the seat whose lead is drawn, and of the other.
   * @param {string} description
   */
  point(step, scores, description) {
    this.#step = step;
    this.#cursor.style.left = `${(100 * step) / this.#lastStep}%`;
    for (const [index, [name, total]] of scores.entries()) {
      fill(this.#names[index], el("span", {}, name), total);
    }
    setAttribute(this.#element, "aria-valuenow", step);
    setAttribute(this.#element, "aria-valuetext", description);
  }
}
