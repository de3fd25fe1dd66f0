/** A player's chance of winning: at each step of a review, and as a table of the turns. */

import { el } from "../common/dom.js";
import { percent } from "../common/reasons.js";
import { isExact } from "./verdicts.js";
import { moveName } from "./wording.js";

/** @import { Review } from "../common/types.js" */
/** @import { Player } from "./types.js" */

const EVEN = 0.5;

/**
 * At the start, after each turn, and at the end.
 * @param {Review} review
 * @param {number} seat
 */
export function chancesOf({ turns, outcome }, seat) {
  const played = turns.map((turn) => (turn.seat === seat ? turn.win_chance : 1 - turn.win_chance));
  let last = outcome.winner === null ? EVEN : Number(outcome.winner === seat);
  if (outcome.kind === "unfinished") last = played.at(-1) ?? EVEN;
  return [EVEN, ...played, last];
}

/**
 * "cirka 62 %", or "100 %" where it is proven. Before the first turn and at the end, "".
 * @param {Review} review
 * @param {number} seat
 * @param {number} step
 */
export function chanceAt(review, seat, step, about = "cirka ") {
  const turn = review.turns[step - 1];
  if (!turn) return "";
  const exact = turn.verdict !== null && isExact(turn.verdict);
  return `${exact ? "" : about}${percent(chancesOf(review, seat)[step], exact)}`;
}

/**
 * What the chart shows, as the parts of a table.
 * @param {Review} review
 * @param {Player[]} players
 * @param {number} seat
 */
export function chanceTable(review, players, seat) {
  const headings = ["Tur", "Spiller", "Træk", "Point", "Chance"];
  const rows = review.turns.map((turn, index) => {
    const cells = [
      players[turn.seat].name,
      moveName(turn.played),
      turn.withdrawn ? 0 : turn.played.score,
      chanceAt(review, seat, index + 1, "ca.\u00a0"),
    ].map((text) => el("td", {}, text));
    return el("tr", {}, el("th", { scope: "row" }, index + 1), cells);
  });
  const head = headings.map((text) => el("th", { scope: "col" }, text));
  return [
    el("caption", {}, `${players[seat].whose} chance for at vinde efter hver tur`),
    el("thead", {}, el("tr", {}, head)),
    el("tbody", {}, rows),
  ];
}
