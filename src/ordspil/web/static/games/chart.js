/** Points over time: a dot for each game, and a line for the running average. */

import { AVERAGED_GAMES } from "../common/constants.js";
import { el, svg } from "../common/dom.js";

/** @import { ChartedScore } from "../common/types.js" */

const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];
const MOST_LINES = 4;

/** @param {ChartedScore[]} games At least two. */
export function chart(games) {
  const values = games.flatMap(({ score, average }) => [score, average]);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = STEPS.find((size) => (most - least) / size < MOST_LINES - 0.5) ?? 1000;
  const low = Math.floor(least / step) * step;
  const high = Math.max(low + step, Math.ceil(most / step) * step);
  // In hundredths of the plot, so that it stretches while its text and dots do not.
  const x = (/** @type {number} */ index) => (100 * index) / (games.length - 1);
  const y = (/** @type {number} */ points) => (100 * (high - points)) / (high - low);

  const rules = Array.from({ length: (high - low) / step + 1 }, (_, index) => {
    const points = low + index * step;
    const at = `${y(points)}%`;
    return [
      svg("line", { x2: "100%", y1: at, y2: at }),
      svg("text", { x: -10, y: at }, String(points)),
    ];
  });
  const line = games.map(({ average }, index) => `${x(index)},${y(average)}`).join(" ");
  const stretched = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polygon", { points: `0,100 ${line} 100,100` }),
    svg("polyline", { points: line }),
  );
  const dots = games.map(({ score, ended }, index) =>
    svg(
      "circle",
      { cx: `${x(index)}%`, cy: `${y(score)}%`, r: games.length > 25 ? 2.5 : 3.5 },
      svg("title", {}, `${dateOf(ended)}: ${score} point`),
    ),
  );

  const [first, last] = [games[0], games[games.length - 1]];
  const [from, to] = [first, last].map(({ average }) => Math.round(average));
  const label = `Dine seneste ${games.length} spil. Gennemsnittet er gået fra ${from} til ${to} point.`;
  return el(
    "figure",
    { class: "score-chart" },
    svg("svg", { role: "img", "aria-label": label }, ...rules.flat(), stretched, ...dots),
    el(
      "p",
      { class: "dates" },
      [first, last].map(({ ended }) => el("span", {}, dateOf(ended))),
    ),
    el(
      "figcaption",
      {},
      el("span", { class: "key-dot" }, "Ét spil"),
      el("span", { class: "key-line" }, `Snit af de seneste ${AVERAGED_GAMES}`),
    ),
  );
}

/** @param {string} time */
function dateOf(time) {
  return new Date(time).toLocaleDateString("da", { day: "numeric", month: "short" });
}
