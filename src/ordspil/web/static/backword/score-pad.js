/** The score pad: every settled word, and what it gave. */

import { numeral, signed } from "../common/danish.js";
import { el, spoken } from "../common/dom.js";
import { showWords } from "../common/word-card.js";
import { pointsOf } from "./shown-game.js";

/** @import { BackwordScored } from "../common/types.js" */
/** @import { DrawContext } from "./types.js" */

/** @param {DrawContext} context */
export function scorePad({ view, shown, names }) {
  const seats = [...view.players.keys()];
  const heading = (/** @type {number} */ seat) =>
    el("th", { scope: "col", title: names.label(seat) }, el("span", {}, names.label(seat)));
  const rounds = shown.rounds.map((scores, index) =>
    el(
      "tbody",
      {},
      el(
        "tr",
        {},
        el("th", { scope: "rowgroup", colspan: seats.length + 1 }, `Runde ${index + 1}`),
      ),
      scores.map((score) => wordRow(score, seats)),
    ),
  );
  const totals = shown.scores.map((score) => el("td", {}, numeral(score)));
  return el(
    "table",
    { class: "pad", "data-count": seats.length },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "Ord"), seats.map(heading))),
    rounds,
    el("tfoot", {}, el("tr", {}, el("th", { scope: "row" }, `Først til ${view.target}`), totals)),
  );
}

/**
 * @param {BackwordScored} score
 * @param {number[]} seats
 */
function wordRow(score, seats) {
  const cells = seats.map((seat) => {
    const points = pointsOf(score, seat);
    if (points === null) return el("td");
    const role = spoken(seat === score.maker ? "lagt, " : "gættet, ");
    return el(
      "td",
      {},
      el("span", { class: seat === score.guesser ? "guessed" : null }, role, signed(points)),
    );
  });
  const size = score.word.length > 9 ? "long" : null;
  const word = el(score.verdict === "misspelt" ? "s" : "span", { class: size }, score.word);
  const lookUp = { type: "button", title: "Slå ordet op", onclick: () => showWords([score.word]) };
  return el("tr", {}, el("th", { scope: "row" }, el("button", lookUp, word)), cells);
}
