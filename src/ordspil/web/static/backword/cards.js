/** Letter cards. */

import { el, fill } from "../common/dom.js";

/**
 * A card, face down if it has no letter.
 * @param {string} [letter]
 * @param {"span" | "button"} [tag]
 * @returns {HTMLElement}
 */
export function card(letter = "", tag = "span") {
  const element = el(tag, { class: "card" }, el("span", { class: "card-face" }));
  turnCard(element, letter);
  return element;
}

/**
 * Turns a card up to show a letter, or down for "".
 * @param {Element} element
 * @param {string} letter
 */
export function turnCard(element, letter) {
  const face = /** @type {HTMLElement} */ (element.firstElementChild);
  element.classList.toggle("up", letter !== "");
  face.textContent = face.dataset.letter = letter;
}

/**
 * Lays cards in a row that they share evenly.
 * @param {HTMLElement} row
 * @param {HTMLElement[]} cards
 * @param {number} [room] How many cards the row must have room for.
 */
export function layOut(row, cards, room = cards.length) {
  row.style.setProperty("--count", String(room));
  for (const [place, each] of cards.entries()) each.style.setProperty("--place", String(place));
  fill(row, cards);
}

/**
 * Lays a new word's cards face down, ready to be turned.
 * @param {HTMLElement} row
 * @param {number} length
 */
export function layFaceDown(row, length) {
  row.classList.remove("mirrored", "fan");
  row.style.setProperty("--first", "0");
  layOut(
    row,
    Array.from({ length }, () => card()),
  );
  // The cards must have been face down for the browser, or it has nothing to turn them from.
  row.getBoundingClientRect();
}
