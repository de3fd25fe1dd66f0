/** What the drills share, in drill.html: starting a round, its progress, and its summary. */

import { ApiError } from "../common/api.js";
import { byId, el, fill, icon } from "../common/dom.js";
import { announce } from "../common/notify.js";
import { playSound } from "../common/sounds.js";

/** @import { Child } from "../common/dom.js" */

/** @typedef {"right" | "helped" | "wrong"} Mark */

/**
 * Starts a round now, and again at "En runde til".
 * @param {() => Promise<unknown>} start Fetches the round, and draws its first question.
 * @param {string} firstId What takes the focus in a later round.
 */
export function runRounds(start, firstId) {
  async function begin() {
    showPart("waiting");
    try {
      await start();
      byId("main").dataset.ready = "";
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(byId("waiting"), error.message);
    }
  }
  byId("again").addEventListener("click", () => begin().then(() => byId(firstId).focus()));
  begin();
}

/** @param {"waiting" | "question" | "summary"} shown */
export function showPart(shown) {
  for (const id of ["waiting", "question", "summary"]) byId(id).hidden = id !== shown;
}

/**
 * @param {Mark[]} marks Of the questions that have been answered.
 * @param {number} total
 */
export function showProgress(marks, total) {
  const steps = Array.from({ length: total }, (_, index) => el("span", { class: marks[index] }));
  fill(byId("steps"), steps);
  fill(byId("count"), `${marks.length} af ${total}`);
}

/**
 * Shows and announces a verdict, or with no `mark` a plain remark.
 * @param {string} headline
 * @param {string[]} lines
 * @param {"right" | "wrong"} [mark]
 */
export function showFeedback(headline, lines, mark) {
  const symbol = mark && icon(mark === "right" ? "check" : "close");
  const rest = lines.filter(Boolean).map((line) => el("p", {}, line));
  fill(byId("feedback"), headline && el("strong", { class: mark }, symbol, headline), rest);
  announce([headline, ...lines].join(" "));
}

/**
 * @param {string} title
 * @param {...Child} content
 */
export function showSummary(title, ...content) {
  fill(byId("summary-title"), title);
  fill(byId("summary-body"), content);
  showPart("summary");
  byId("summary-title").focus();
  playSound("win");
}

/** @param {string[][]} entries A word and what it means, for each. */
export function glossary(entries) {
  const rows = entries.flatMap(([word, text]) => [el("dt", {}, word), el("dd", {}, text)]);
  return el("dl", { class: "glossary" }, rows);
}
