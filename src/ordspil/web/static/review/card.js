/** The card for one turn: the rack, the move, and the best moves beside it. */

import { squareName } from "../board/index.js";
import { signed } from "../common/danish.js";
import { button, el, icon, spoken, tile } from "../common/dom.js";
import { listLetters, percent, placeOf } from "../common/reasons.js";
import { answerOf, isExact, lossOf } from "./verdicts.js";
import { comparison, GRADES, moveName, teaser, whatHappened, workings } from "./wording.js";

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
  const top = [head(shown), sentence(shown)];
  const analysis = `/analyse?cgp=${encodeURIComponent(turn.cgp)}`;
  const analyse = el("a", { class: "button", href: analysis }, icon("search"), "Analysér");
  const tryAgain = button("Prøv igen", retry, "primary");
  if (!verdict) {
    const why = "Turen kan ikke bedømmes ud fra det, filen fortæller.";
    return [...top, el("p", { class: "remark muted" }, why), actions(analyse)];
  }
  if (chosen === null) {
    const sign = icon(verdict.missed_bingo ? "star" : "bulb");
    const showAnswer = button("Vis svaret", () => choose(answerOf(verdict)));
    const question = el("p", { class: "teaser" }, sign, teaser(verdict));
    return [...top, question, actions(showAnswer, tryAgain)];
  }
  return [
    ...top,
    optionList(verdict, chosen, choose),
    el("p", { class: "workings" }, footnote(verdict, chosen, shown.praise)),
    actions(analyse, verdict.cost > 0 && tryAgain),
  ];
}

/**
 * As high as the longest that an option can bring, so that the options stay under the finger.
 * @param {Shown} shown
 */
function sentence(shown) {
  const options = shown.chosen === null ? [] : (shown.turn.verdict?.options ?? []);
  const all = options.map((_, chosen) => remark({ ...shown, chosen, praise: undefined }));
  const [longest] = all.toSorted((a, b) => b.length - a.length);
  return el("p", { class: "remark", "data-longest": longest }, el("span", {}, remark(shown)));
}

/** @param {...Child} buttons */
const actions = (...buttons) => el("div", { class: "card-actions" }, buttons);

/**
 * What the sentence above the options leaves unsaid.
 * @param {Verdict} verdict
 * @param {number} chosen
 * @param {string} [praise]
 */
function footnote(verdict, chosen, praise) {
  const explained = explainedOption(verdict, chosen);
  const why = (praise || chosen === verdict.played) && comparison(verdict, explained);
  const isUnbeaten = explained === verdict.played;
  const text = isUnbeaten ? "Vi fandt ikke noget bedre træk." : why || workings(verdict, explained);
  const square = verdict.reasons[explained]?.square;
  return [text, square && spoken(` Det markerede felt er ${squareName(square)}.`)];
}

/**
 * The option whose reason is given. Beside the played move, that is the turn's answer.
 * @param {Verdict} verdict
 * @param {number | null} chosen
 */
export function explainedOption(verdict, chosen) {
  return chosen === null || chosen === verdict.played ? answerOf(verdict) : chosen;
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
    el("div", { class: "card-title" }, title, verdict && grade(verdict)),
    rack && el("div", { class: "tiles", role: "img", "aria-label": label }, tiles),
  );
}

/** @param {Verdict} verdict */
function grade({ grade, method }) {
  const isQuick = method === "equity" && el("small", {}, " · foreløbig");
  return el("span", { class: `grade ${grade}` }, GRADES[grade], isQuick);
}

/**
 * @param {Verdict} verdict
 * @param {number} chosen
 * @param {(index: number) => void} choose
 */
function optionList(verdict, chosen, choose) {
  const headings = [
    ["Træk", "Point", "Gemmer"].map((text) => el("span", {}, text)),
    el("span", { class: "chance" }, "Chance"),
    el("span", {}, isExact(verdict) ? "Forskel" : "Ca. forskel"),
  ].flat();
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
function optionRow(verdict, index) {
  const { options, played } = verdict;
  const { option, win_chance } = options[index];
  const loss = lossOf(verdict, index);
  const about = isExact(verdict) ? "" : "cirka ";
  const square = option.word && el("small", {}, placeOf(option));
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
    spoken(`gemmer ${listLetters(option.kept) || "ingen brikker"},`),
    el("span", { class: "chance" }, spoken(`vinderchance ${about}`), percent(win_chance, !about)),
    loss > 0 && spoken(`forskel ${about}`),
    el("span", { class: loss ? "" : "unbeaten" }, loss ? signed(-loss) : "Bedst"),
  );
}
