/** The player's results in one of the games. */

import { levelName, plural } from "../common/danish.js";
import { el } from "../common/dom.js";
import { figures } from "../common/figures.js";
import { GAMES } from "../common/games.js";
import { showWords, spelt } from "../common/word-card.js";
import { chart } from "./chart.js";
import { climbPanel } from "./climb.js";

/** @import { BestWord, Statistics } from "../common/types.js" */

/**
 * @param {Statistics} statistics
 * @param {import("../common/types.js").Climb} climb
 * @param {import("../common/games.js").GameName} game
 */
export function statisticsPanel({ played, won, average, best_word, levels, scores }, climb, game) {
  if (played === 0) {
    const text = `Når du har spillet ${GAMES[game].name} til ende, kan du se dine sejre, dit gennemsnit og dit bedste ord her.`;
    return [el("p", { class: "no-statistics muted" }, text)];
  }
  const waiting = el("p", { class: "muted" }, "Kurven kommer, når du har spillet to spil.");
  return [
    figures({
      Spil: played,
      [won === 1 ? "Sejr" : "Sejre"]: won,
      "Point i snit": average === null ? "–" : Math.round(average),
    }),
    climb.games.length > 0 && part("Stigen", climbPanel(game, climb, levels)),
    best_word && part("Bedste ord", bestWord(best_word)),
    part("Sejre", el("ul", { class: "levels" }, levels.map(levelRow))),
    part("Point over tid", scores.length > 1 ? chart(scores) : waiting),
  ];
}

/**
 * @param {string} title
 * @param {HTMLElement} content
 */
function part(title, content) {
  return el("section", {}, el("h3", {}, title), content);
}

/** @param {BestWord} best */
function bestWord({ word, score }) {
  return el(
    "button",
    { class: "best-word", type: "button", onclick: () => showWords([word]) },
    spelt(word),
    el("span", { class: "badge" }, plural(score, "point", "point")),
  );
}

/** @param {Statistics["levels"][number]} results */
function levelRow({ level, won, drawn, lost }) {
  const played = won + drawn + lost;
  const bar = el("span", { class: "bar" });
  bar.style.setProperty("--won", `${played && (100 * won) / played}%`);
  const count = played > 0 ? [el("strong", {}, won), ` af ${played}`] : "ingen spil";
  const name = level === "people" ? "Venner" : levelName(level);
  return el("li", {}, el("span", {}, name), bar, el("span", { class: "muted" }, count));
}
