/** The tries so far, the streak, and the result. */

import { inWords } from "../common/danish.js";
import { dialogActions, openDialog } from "../common/dialog.js";
import { button, el, icon, spoken } from "../common/dom.js";
import { figures } from "../common/figures.js";
import { share } from "../common/share.js";
import { showWords, spelt } from "../common/word-card.js";
import { dayName, nearness, shareText } from "./wording.js";

/** @import { Placement, PuzzleView, Try } from "../common/types.js" */
/** @typedef {(tiles: Placement["tiles"]) => void} LayAgain Puts an earlier try back on the board. */

/**
 * A box for each try, filled as high as the try came.
 * @param {PuzzleView} puzzle
 */
export function trySlots(puzzle) {
  return Array.from({ length: puzzle.max_tries }, (_, index) => {
    const attempt = puzzle.tries[index];
    const current = index === puzzle.tries.length && !puzzle.answer;
    const unit = spoken(attempt ? " point" : "ikke brugt");
    const slot = el("li", { class: current ? "current" : null }, attempt?.score, unit);
    return attempt ? withNearness(slot, puzzle, attempt) : slot;
  });
}

/** @param {PuzzleView} puzzle */
export const logTitle = ({ tries }) => (tries.length > 0 ? "Dine forsøg" : "Sådan spiller du");

/**
 * @param {PuzzleView} puzzle
 * @param {LayAgain} layAgain
 */
export function log(puzzle, layAgain) {
  const tries = tryList(puzzle, puzzle.answer ? undefined : layAgain);
  return [puzzle.tries.length > 0 ? tries : howToPlay(puzzle), streak(puzzle)];
}

/**
 * @param {PuzzleView} puzzle
 * @param {LayAgain} layAgain
 */
export async function showTries(puzzle, layAgain) {
  /** @param {LayAgain} close */
  const content = (close) => log(puzzle, close);
  const chosen = await openDialog({ title: logTitle(puzzle), content });
  if (chosen) layAgain(chosen);
}

/** @param {PuzzleView} puzzle */
export function shareResult(puzzle) {
  return share({ text: `${shareText(puzzle)}\n${location.origin}${location.pathname}` });
}

/** @param {PuzzleView} puzzle */
export function showResult(puzzle) {
  const { answer, solved, tries } = puzzle;
  if (!answer) return;
  const praise = tries.length === 1 ? "I første forsøg!" : "Du fandt det!";
  return openDialog({
    title: solved ? praise : "Det var en svær en",
    kind: "puzzle-result",
    content: (close) => [
      solution(solved ? tries[tries.length - 1] : answer),
      tryList(puzzle),
      streak(puzzle),
      dialogActions(
        button("Se brættet", () => close()),
        button([icon("share"), "Del"], () => shareResult(puzzle), "primary"),
      ),
    ],
  });
}

/** @param {Placement} move */
function solution({ words, score }) {
  const word = spelt(words[0].word);
  for (const piece of word.querySelectorAll(".tile")) piece.classList.add("marked");
  const caption = el("span", { class: "muted" }, `Dagens træk giver ${score} point.`);
  return el("p", { class: "solution" }, word, caption);
}

/**
 * @param {PuzzleView} puzzle
 * @param {LayAgain} [layAgain]
 */
function tryList(puzzle, layAgain) {
  const items = puzzle.tries.map((attempt) => {
    const words = attempt.words.map(({ word }) => word);
    const again = layAgain && button("Vis", () => layAgain(attempt.tiles), "small");
    if (again) again.ariaLabel = `Vis ${words[0]} på brættet`;
    const item = el(
      "li",
      {},
      el("button", { class: "word", type: "button", onclick: () => showWords(words) }, words[0]),
      el("span", { class: "points" }, el("strong", {}, attempt.score), ` af ${puzzle.target}`),
      el("span", { class: "meter" }),
      el("span", { class: "nearness" }, nearness(puzzle, attempt)),
      again,
    );
    return withNearness(item, puzzle, attempt);
  });
  return el("ol", { class: "try-list" }, items);
}

/** @param {PuzzleView} puzzle */
function howToPlay({ target, max_tries }) {
  const steps = [
    [
      "star",
      `Ét træk er klart bedre end alle andre. Det giver ${target} point med et almindeligt ord.`,
    ],
    ["grid", `Du har ${max_tries} forsøg. Et ord, der ikke gælder, koster ikke et forsøg.`],
    [
      "bulb",
      "Efter hvert forsøg ser du, hvor tæt du var på, og hvor mange af de rigtige felter du ramte.",
    ],
  ];
  const items = steps.map(([symbol, text]) => el("li", {}, icon(symbol), text));
  return el("ul", { class: "how-to" }, items);
}

/** @param {PuzzleView} puzzle */
function streak({ week, streak, best_streak, answer, day: today }) {
  const days = week.map(({ day, solved }) => {
    const open = solved === null || (day === today && !answer);
    const [state, outcome] = open
      ? ["", "ikke løst"]
      : solved
        ? ["check", "løst"]
        : ["close", "ikke fundet"];
    const name = dayName(day, { weekday: "long" });
    return el(
      "li",
      { class: state, "aria-current": day === today ? "date" : null },
      el("span", { class: "mark" }, state && icon(state)),
      el("span", { "aria-hidden": true }, name.slice(0, 3)),
      spoken(`${name}: ${outcome}`),
    );
  });
  return el(
    "div",
    { class: "streak" },
    figures({ [streak === 1 ? "Dag i træk" : "Dage i træk"]: streak, Rekord: best_streak }),
    el("ol", { class: "week", "aria-label": `De seneste ${inWords(week.length)} dage` }, days),
  );
}

/**
 * @param {HTMLElement} element
 * @param {PuzzleView} puzzle
 * @param {Try} attempt
 */
function withNearness(element, { target }, { score }) {
  element.style.setProperty("--near", `${Math.min(100, (score / target) * 100)}%`);
  element.classList.add(score >= target ? "found" : "tried");
  return element;
}
