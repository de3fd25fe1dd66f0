/** The game as a whole: how it ended, and how well a player did. */

import { FULL_RACK, numeral } from "../common/danish.js";
import { button, el } from "../common/dom.js";
import { figures } from "../common/figures.js";
import { describe, verdict } from "../common/ordkamp-texts.js";
import { adjustment, earlyEnd, result } from "./wording.js";

/** @import { OrdkampView, Review } from "../common/types.js" */
/** @import { Player } from "./types.js" */

/**
 * @param {{review: Review, view?: OrdkampView, players: Player[], seat: number, atEnd: boolean}} game
 * @param {{follow: (seat: number) => void, begin: () => void}} actions
 */
export function overviewCard({ review, view, players, seat, atEnd }, { follow, begin }) {
  const end = view?.events.at(-1);
  const early = earlyEnd(review, players);
  const ending = [early || (atEnd && view && end && describe(view, end))];
  if (atEnd) ending.push(...review.ending.map((extra) => adjustment(extra, players)));
  const told = ending.filter(Boolean).join(" ");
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
      el("h2", { id: "card-title" }, view ? verdict(view) : result(review, players)),
      review.turns.length > 0 && button("Se turene", begin, "primary small"),
    ),
    told && el("p", { class: "ending muted" }, told),
    el("div", { class: "choices seats", role: "radiogroup", "aria-label": "Følg spiller" }, seats),
    review.summaries[seat].turns > 0 && playerFigures(review, seat),
  ];
}

/**
 * @param {Review} review
 * @param {number} seat
 */
export function playerFigures({ summaries }, seat) {
  const { turns, best_turns, cost, missed_bingos } = summaries[seat];
  const missed = missed_bingos.length === 1 ? "overset" : "oversete";
  return figures({
    "bedste træk": `${best_turns} af ${turns}`,
    "point tabt pr. tur": `ca. ${Math.round(cost / turns)}`,
    [`${missed} træk med ${FULL_RACK} brikker`]: missed_bingos.length,
  });
}
