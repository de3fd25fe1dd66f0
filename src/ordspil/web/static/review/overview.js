/** The game as a whole: how it ended, how well a player did, and the turns worth a second look. */

import { FULL_RACK, numeral, signed } from "../common/danish.js";
import { button, el, icon } from "../common/dom.js";
import { figures } from "../common/figures.js";
import { describe, verdict } from "../common/ordkamp-texts.js";
import { keyTurns, mark } from "./chart.js";
import { adjustment, moveName } from "./wording.js";

/** @import { OrdkampView, Review } from "../common/types.js" */
/** @import { Player } from "./types.js" */

/**
 * @param {{review: Review, view?: OrdkampView, players: Player[], seat: number, atEnd: boolean}} game
 * @param {{follow: (seat: number) => void, begin: () => void}} actions
 */
export function overviewCard({ review, view, players, seat, atEnd }, { follow, begin }) {
  const { turns, best_turns, cost, missed_bingos } = review.summaries[seat];
  const end = view?.events.at(-1);
  const ending = review.ending.map((extra) => adjustment(extra, players));
  if (view && end) ending.unshift(describe(view, end));
  const seats = players.map(({ name }, index) =>
    el(
      "label",
      {},
      el("input", {
        type: "radio",
        name: "seat",
        checked: index === seat,
        onchange: () => follow(index),
      }),
      el("span", {}, name),
      el("strong", {}, numeral(review.totals[index])),
    ),
  );
  return [
    el(
      "div",
      { class: "card-head" },
      el("h2", { id: "card-title" }, view ? verdict(view) : "Hele spillet"),
      review.turns.length > 0 && button("Se turene", begin, "primary small"),
    ),
    el("div", { class: "choices seats", role: "radiogroup", "aria-label": "Følg spiller" }, seats),
    turns > 0 &&
      figures({
        "bedste træk": `${best_turns} af ${turns}`,
        "point tabt pr. tur": Math.round(cost / turns),
        [`${missed_bingos.length === 1 ? "overset" : "oversete"} træk med ${FULL_RACK} brikker`]:
          missed_bingos.length,
      }),
    atEnd && ending.length > 0 && el("p", { class: "remark muted" }, ending.join(" ")),
  ];
}

/**
 * The turns that the chart marks, which makes the list its legend too.
 * @param {Review} review
 * @param {number} seat
 * @param {(index: number) => void} goTo
 */
export function keyTurnList(review, seat, goTo) {
  const rows = keyTurns(review, seat).map(({ index, turn, verdict }) => {
    const why = verdict.missed_bingo
      ? `Alle ${FULL_RACK} brikker kunne lægges`
      : "Et af de dyreste træk";
    const text = el(
      "span",
      {},
      el("strong", {}, `Tur ${index + 1}: ${moveName(turn.played)}`),
      el("small", {}, why),
    );
    const cost = `${signed(-verdict.cost)} point`;
    const open = { type: "button", onclick: () => goTo(index) };
    return el("li", {}, el("button", open, mark(verdict), text, cost, icon("right")));
  });
  if (rows.length > 0) return el("ul", { class: "link-list" }, rows);
  const judged = review.summaries[seat].turns > 0;
  const text = judged ? "Ingen dyre træk. Flot spillet!" : "Der er ingen ture at bedømme.";
  return el("p", { class: "muted" }, text);
}
