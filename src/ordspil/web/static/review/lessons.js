/** "Værd at se igen": the turns that the chart marks, which makes the list its legend too. */

import { signed } from "../common/danish.js";
import { byId, el, fill, icon } from "../common/dom.js";
import { isDeep } from "./deepening.js";
import { isExact } from "./verdicts.js";
import { lesson, moveName } from "./wording.js";

/** @import { Review, Verdict } from "../common/types.js" */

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

export class Lessons {
  #list = byId("key-turns");
  /**
   * By the index of their turn.
   * @type {Map<number, HTMLButtonElement>}
   */
  #buttons = new Map();
  #open;

  /** @param {(index: number) => void} open */
  constructor(open) {
    this.#open = open;
  }

  /**
   * Whether drawing a review would move something that the reader can see or has the focus on.
   * @param {Review} review
   * @param {number} seat
   */
  wouldMove(review, seat) {
    const isBelowScreen = this.#list.getBoundingClientRect().top >= innerHeight;
    const hasFocus = this.#list.contains(document.activeElement);
    return !this.#hasRowsFor(keyTurns(review, seat)) && (hasFocus || !isBelowScreen);
  }

  /**
   * @param {Review} review
   * @param {number} seat
   * @param {boolean} isOwn Whether the reader held the seat.
   */
  draw(review, seat, isOwn) {
    const turns = keyTurns(review, seat);
    if (!this.#hasRowsFor(turns)) this.#makeRows(turns);
    for (const { index, turn, verdict } of turns) {
      const title = el("strong", {}, `Tur ${index + 1}: ${moveName(turn.played)}`);
      const text = el("span", {}, title, el("small", {}, lesson(verdict)));
      const cost = `${isExact(verdict) ? "" : "ca. "}${signed(-verdict.cost)}`;
      const button = /** @type {HTMLElement} */ (this.#buttons.get(index));
      fill(button, mark(verdict), text, el("span", { class: "cost" }, cost), icon("right"));
    }
    const isJudged = review.summaries[seat].turns > 0;
    const none = isJudged ? "Ingen dyre træk. Flot spillet!" : "Der er ingen ture at bedømme.";
    fill(byId("no-lessons"), none);
    byId("no-lessons").hidden = turns.length > 0;
    byId("practise").hidden = !isOwn || turns.length === 0;
    byId("lessons-quick").hidden = isDeep(review);
  }

  /** @param {{index: number}[]} turns */
  #hasRowsFor(turns) {
    return turns.map(({ index }) => index).join() === [...this.#buttons.keys()].join();
  }

  /** @param {{index: number}[]} turns */
  #makeRows(turns) {
    this.#buttons.clear();
    const rows = turns.map(({ index }) => {
      const button = el("button", { type: "button", onclick: () => this.#open(index) });
      this.#buttons.set(index, button);
      return el("li", {}, button);
    });
    fill(this.#list, rows);
  }
}
