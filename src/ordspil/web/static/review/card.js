/** The card for one turn: the rack, the move, and the best moves beside it. */

import { squareName } from "../board/index.js";
import { signed } from "../common/danish.js";
import { button, el, icon, spoken, tile } from "../common/dom.js";
import {
  comparison,
  GRADES,
  listLetters,
  moveName,
  shortfall,
  teaser,
  whatHappened,
} from "./wording.js";

/** @import { Child } from "../common/dom.js" */
/** @import { ReviewedTurn, Verdict } from "../common/types.js" */
/** @import { Player } from "./types.js" */

/**
 * @typedef {object} Shown
 * @property {ReviewedTurn} turn
 * @property {number} number The turn's, from 1.
 * @property {Player[]} players
 * @property {number | null} chosen The option on the board. Null while the answer is kept back.
 * @property {string} [praise] For an answer that the reader has just found.
 */

/**
 * @param {Shown} shown
 * @param {{choose: (index: number) => void, retry: () => void}} actions
 * @returns {Child[]}
 */
export function turnCard(shown, { choose, retry }) {
  const { turn, chosen } = shown;
  const { verdict } = turn;
  const top = [head(shown), el("p", { class: "remark" }, remark(shown))];
  if (!verdict) {
    const why = "Turen kan ikke bedømmes ud fra det, filen fortæller.";
    return [...top, el("p", { class: "remark muted" }, why)];
  }
  if (chosen !== null) return [...top, optionList(verdict, chosen, choose)];
  return [
    ...top,
    el("p", { class: "teaser" }, icon(verdict.missed_bingo ? "star" : "bulb"), teaser(verdict)),
    el(
      "div",
      { class: "card-actions" },
      button("Vis svaret", () => choose(0)),
      button("Prøv igen", retry, "primary"),
    ),
  ];
}

/**
 * The sentence for what is on the board.
 * @param {Shown} shown
 */
export function remark({ turn, players, chosen, praise }) {
  const { verdict } = turn;
  if (praise) return praise;
  if (verdict && chosen !== null && chosen !== verdict.played) return comparison(verdict, chosen);
  return whatHappened(turn, players);
}

/** @param {Shown} shown */
function head({ turn, number, players }) {
  const { verdict, rack, seat } = turn;
  const title = el("h2", { id: "card-title" }, `Tur ${number}: ${players[seat].name}`);
  const tiles = [...rack].map((letter) => tile(letter));
  const label = `Brikker: ${listLetters(rack)}`;
  return el(
    "div",
    { class: "card-head" },
    el(
      "div",
      { class: "card-title" },
      title,
      verdict && el("span", { class: `grade ${verdict.grade}` }, GRADES[verdict.grade]),
    ),
    rack && el("div", { class: "tiles", role: "img", "aria-label": label }, tiles),
  );
}

/**
 * @param {Verdict} verdict
 * @param {number} chosen
 * @param {(index: number) => void} choose
 */
function optionList(verdict, chosen, choose) {
  const headings = ["Træk", "Point", "Beholder", "Forskel"].map((text) => el("span", {}, text));
  const rows = verdict.options.map((_, index) => {
    const row = optionRow(verdict, index);
    row.ariaPressed = String(index === chosen);
    row.addEventListener("click", () => choose(index));
    return row;
  });
  const list = el(
    "div",
    { class: "options", role: "group", "aria-label": "Det spillede træk og de bedste" },
    el("div", { class: "option-headings", "aria-hidden": true }, headings),
    rows,
  );
  const mostKept = Math.max(...verdict.options.map(({ option }) => option.kept.length));
  list.style.setProperty("--most-kept", String(mostKept));
  return list;
}

/**
 * @param {Verdict} verdict
 * @param {number} index
 */
function optionRow({ options, played, cost }, index) {
  const { option } = options[index];
  const loss = index === played ? cost : shortfall(options[index], options[0]);
  const square = option.word && el("small", {}, squareName(option.tiles[0]));
  const kept = [...option.kept].map((letter) => tile(letter));
  return el(
    "button",
    { class: index === played ? "option played" : "option", type: "button" },
    el(
      "span",
      { class: "option-name" },
      el("strong", {}, moveName(option)),
      index === played ? el("span", { class: "badge" }, "spillet") : square,
    ),
    el("span", {}, option.score, spoken(" point,")),
    el("span", { class: "tiles", "aria-hidden": true }, kept),
    spoken(`beholder ${listLetters(option.kept) || "ingen brikker"}, ${loss ? "forskel" : ""}`),
    el("span", { class: loss ? "" : "unbeaten" }, loss ? signed(-loss) : "Bedst"),
  );
}
