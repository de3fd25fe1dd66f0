/** What stands under the search field: an introduction, a page of words, or why there are none. */

import { button, el, icon, tile } from "../common/dom.js";
import { showWords } from "../common/word-card.js";

/** @import { FoundWord, FoundWords } from "../common/types.js" */

/**
 * @param {string} picture Letters.
 * @param {string} title
 * @param {string} text
 * @param {HTMLElement[]} [actions]
 */
export function notice(picture, title, text, actions = []) {
  const tiles = [...picture].map((letter) => tile(letter));
  return el(
    "div",
    { class: "empty" },
    el("div", { class: "tiles", "aria-hidden": true }, tiles),
    el("h2", {}, title),
    el("p", {}, text),
    actions.length > 0 && el("div", { class: "cluster" }, actions),
  );
}

/**
 * @param {FoundWords} page
 * @param {string} title
 * @param {boolean} byInitial Whether all the words are of one length.
 * @param {(page: number) => void} turnTo
 */
export function wordPage(page, title, byInitial, turnTo) {
  /** @type {Map<string, FoundWord[]>} */
  const groups = new Map();
  for (const found of page.words) {
    const key = byInitial ? found.word[0] : `${found.word.length} bogstaver`;
    groups.set(key, [...(groups.get(key) ?? []), found]);
  }
  const sections = [...groups].map(([key, words]) =>
    el(
      "section",
      { class: byInitial ? "word-group by-initial" : "word-group" },
      el("h3", {}, byInitial ? tile(key) : key),
      el("ul", {}, words.map(wordItem)),
    ),
  );
  const legend = el(
    "p",
    { class: "muted" },
    "Almindelige ord står med ",
    el("strong", {}, "fed"),
    ".",
  );
  return [
    el("header", {}, el("h2", {}, title), legend),
    ...sections,
    page.pages > 1 && pager(page, turnTo),
  ];
}

/** @param {FoundWord} found */
function wordItem({ word, common }) {
  const label = common ? el("strong", {}, word) : word;
  return el("li", {}, el("button", { type: "button", onclick: () => showWords([word]) }, label));
}

/**
 * @param {FoundWords} page
 * @param {(page: number) => void} turnTo
 */
function pager({ page, pages }, turnTo) {
  /** @type {[string, string, number][]} */
  const steps = [
    ["first", "Første side", 1],
    ["left", "Forrige side", Math.max(1, page - 1)],
    ["right", "Næste side", Math.min(pages, page + 1)],
    ["last", "Sidste side", pages],
  ];
  const buttons = steps.map(([symbol, label, number]) => {
    const control = button(icon(symbol), () => turnTo(number), "round");
    control.ariaLabel = label;
    control.disabled = number === page;
    return control;
  });
  const place = el("p", {}, `Side ${page} af ${pages}`);
  return el(
    "nav",
    { class: "pager", "aria-label": "Sider" },
    buttons.slice(0, 2),
    place,
    buttons.slice(2),
  );
}
