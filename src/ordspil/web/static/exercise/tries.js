/** An exercise's tries, as boxes and as a list, and what stands in their place before the first. */

import { button, el, icon, spoken } from "../common/dom.js";
import { showWords, spelt } from "../common/word-card.js";

/** @import { Tile } from "../common/types.js" */

/**
 * @typedef {object} ShownTry
 * @property {Tile[]} tiles
 * @property {string[]} words The main word first.
 * @property {number} score
 * @property {string} outOf What follows the score, such as " af 52".
 * @property {number} nearness From 0, to 1 for a try that has found the move.
 * @property {string} remark
 */

/** @typedef {(tiles: Tile[]) => void} LayAgain Puts an earlier try back on the board. */

/**
 * A box for each try, filled as high as the try came.
 * @param {ShownTry[]} tries
 * @param {number} count
 * @param {boolean} isOpen Whether the player may try again.
 */
export function trySlots(tries, count, isOpen) {
  return Array.from({ length: count }, (_, index) => {
    const attempt = tries[index];
    const current = index === tries.length && isOpen;
    const unit = spoken(attempt ? " point" : "ikke brugt");
    const slot = el("li", { class: current ? "current" : null }, attempt?.score, unit);
    return attempt ? withNearness(slot, attempt) : slot;
  });
}

/**
 * @param {ShownTry[]} tries
 * @param {LayAgain} [layAgain]
 */
export function tryList(tries, layAgain) {
  const items = tries.map((attempt) => {
    const { words, tiles, score, outOf, remark } = attempt;
    const again = layAgain && button("Vis", () => layAgain(tiles), "small");
    if (again) again.ariaLabel = `Vis ${words[0]} på brættet`;
    const item = el(
      "li",
      {},
      el("button", { class: "word", type: "button", onclick: () => showWords(words) }, words[0]),
      el("span", { class: "points" }, el("strong", {}, score), outOf),
      el("span", { class: "meter" }),
      el("span", { class: "nearness" }, remark),
      again,
    );
    return withNearness(item, attempt);
  });
  return el("ol", { class: "try-list" }, items);
}

/** @param {string[][]} steps An icon and a sentence for each. */
export function howTo(steps) {
  const items = steps.map(([symbol, text]) => el("li", {}, icon(symbol), text));
  return el("ul", { class: "how-to" }, items);
}

/**
 * The answer's word, in large tiles.
 * @param {string} word
 * @param {string} caption
 */
export function solution(word, caption) {
  const tiles = spelt(word);
  for (const piece of tiles.querySelectorAll(".tile")) piece.classList.add("marked");
  return el("p", { class: "solution" }, tiles, el("span", { class: "muted" }, caption));
}

/**
 * @param {HTMLElement} element
 * @param {ShownTry} attempt
 */
function withNearness(element, { nearness }) {
  element.style.setProperty("--near", `${nearness * 100}%`);
  element.classList.add(nearness >= 1 ? "found" : "tried");
  return element;
}
