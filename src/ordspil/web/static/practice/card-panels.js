/** What is told beside a missed move's board, and when it is over. */

import { dialogActions, openDialog } from "../common/dialog.js";
import { button, el } from "../common/dom.js";
import { whyBetter } from "../common/reasons.js";
import { howTo, solution, tryList } from "../exercise/tries.js";
import { future, inTheGame, remark, task } from "./card-wording.js";

/** @import { CardView } from "../common/types.js" */
/** @import { LayAgain, ShownTry } from "../exercise/tries.js" */

const TITLES = { found: "Du fandt det!", helped: "Fundet med et tip", shown: "Her er svaret" };

/**
 * @param {CardView} card
 * @returns {ShownTry[]}
 */
export function shownTries(card) {
  return card.tries.map((attempt) => ({
    ...attempt,
    outOf: " point",
    remark: remark(card, attempt),
  }));
}

/** @param {CardView} card */
export function logTitle({ outcome, tries }) {
  if (outcome) return TITLES[outcome];
  return tries.length > 0 ? "Dine forsøg" : "Fra et af dine spil";
}

/**
 * @param {CardView} card
 * @param {LayAgain} layAgain
 */
export function log(card, layAgain) {
  if (card.outcome) return el("div", { class: "stack" }, lesson(card));
  if (card.tries.length > 0) return tryList(shownTries(card), layAgain);
  return howTo([
    ["star", `${inTheGame(card)} ${task(card)} Det kan gøres med almindelige ord.`],
    ["grid", `Du har ${card.max_tries} forsøg. Alle træk, der er omtrent lige så gode, tæller.`],
    ["calendar", "Trækket kommer igen en anden dag, indtil du finder det uden tip."],
  ]);
}

/**
 * Gives true if the player wants to go on.
 * @param {CardView} card
 * @param {string} onward The label of the button for that.
 */
export function showResult(card, onward) {
  return openDialog({
    title: logTitle(card),
    content: (/** @type {(goOn?: boolean) => void} */ close) => [
      ...lesson(card),
      dialogActions(
        button("Se brættet", () => close()),
        button(onward, () => close(true), "primary"),
      ),
    ],
  });
}

/** @param {CardView} card */
function lesson(card) {
  const { answer, reason, outcome, tries } = card;
  if (!answer || !reason) return [];
  const own = outcome === "shown" ? undefined : tries.at(-1);
  const word = own?.words[0] ?? answer.word;
  const isAnother = own && (word !== answer.word || own.score !== answer.score);
  const ours = `Vores bud var ${answer.word} for ${answer.score} point, og dit træk tæller også.`;
  return [
    solution(word, `Trækket giver ${(own ?? answer).score} point.`),
    isAnother && el("p", {}, ours),
    el(
      "p",
      { class: "lesson" },
      `${inTheGame(card)} `,
      el("strong", {}, whyBetter(reason, answer)),
    ),
    el("p", { class: "muted" }, future(card)),
  ];
}
