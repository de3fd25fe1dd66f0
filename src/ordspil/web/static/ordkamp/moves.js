/** The list of moves. */

import { FULL_RACK, plural, signed } from "../common/danish.js";
import { el, spoken } from "../common/dom.js";
import { lookUp } from "../common/look-up.js";
import { describe, nameOf } from "../common/ordkamp-texts.js";

/** @import { OrdkampEvent, OrdkampOpenEnding, OrdkampView } from "../common/types.js" */
/** @import { Child } from "../common/dom.js" */

/** @param {OrdkampView} view */
export function moveList(view) {
  if (view.events.length === 0) {
    const text =
      "Træk brikkerne ud på brættet, eller vælg et felt og skriv. Trækkene kommer til at stå her.";
    return el("p", { class: "no-moves muted" }, text);
  }
  const totals = view.players.map(() => 0);

  /**
   * @param {number} seat
   * @param {Child[]} what
   * @param {number | null} points
   */
  function row(seat, what, points = null) {
    totals[seat] += points ?? 0;
    return el(
      "li",
      { class: `move seat-${seat}` },
      el("span", { class: "who" }, nameOf(view, seat)),
      el("span", { class: "what" }, what),
      el("span", { class: "points" }, points !== null && signed(points)),
      el("span", { class: "total" }, spoken("i alt "), totals[seat]),
    );
  }

  /** @param {OrdkampEvent} event */
  function rows(event) {
    if (event.type === "pass") return [row(event.seat, ["Pas"])];
    if (event.type === "exchange") {
      return [row(event.seat, [`Byttede ${plural(event.count, "brik", "brikker")}`])];
    }
    if (event.type === "end") {
      const adjusted = event.adjustments.flatMap((points, seat) =>
        points === 0 ? [] : [row(seat, [adjustmentCause(event, seat)], points)],
      );
      return [el("li", { class: "game-over" }, describe(view, event)), ...adjusted];
    }
    const words = event.words.map(({ word }) => word);
    const [main, ...crossing] = words;
    const what = [
      el("button", { type: "button", class: "word", onclick: () => lookUp(words) }, main),
      crossing.length > 0 && el("small", {}, crossing.join(", ")),
      event.bingo && el("span", { class: "badge" }, `Alle ${FULL_RACK}`),
    ];
    return [row(event.seat, what, event.score)];
  }

  return el("ol", { class: "moves" }, view.events.flatMap(rows));
}

/**
 * @param {OrdkampOpenEnding} end
 * @param {number} seat
 */
function adjustmentCause({ racks, adjustments }, seat) {
  return adjustments[seat] > 0 ? "Modstanderens rest" : `Rest: ${[...racks[seat]].join(" ")}`;
}
