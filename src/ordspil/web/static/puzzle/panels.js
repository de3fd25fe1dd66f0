/** The tries so far, the streak, and the result. */

import { inWords } from "../common/danish.js";
import { dialogActions, openDialog } from "../common/dialog.js";
import { button, el, icon, spoken } from "../common/dom.js";
import { figures } from "../common/figures.js";
import { share } from "../common/share.js";
import { howTo, solution, tryList } from "../exercise/tries.js";
import { anotherAfter, CALENDAR } from "./sources.js";
import { dayName, nearness, shareText } from "./wording.js";

/** @import { PuzzleView } from "../common/types.js" */
/** @import { LayAgain, ShownTry } from "../exercise/tries.js" */
/** @import { Puzzle } from "./sources.js" */

/**
 * @param {Puzzle} puzzle
 * @returns {ShownTry[]}
 */
export function shownTries(puzzle) {
  return puzzle.tries.map((attempt) => ({
    tiles: attempt.tiles,
    words: attempt.words.map(({ word }) => word),
    score: attempt.score,
    outOf: ` af ${puzzle.target}`,
    nearness: Math.min(1, attempt.score / puzzle.target),
    remark: nearness(puzzle, attempt),
  }));
}

/** @param {Puzzle} puzzle */
export const logTitle = ({ tries }) => (tries.length > 0 ? "Dine forsøg" : "Sådan spiller du");

/**
 * @param {Puzzle} puzzle
 * @param {LayAgain} layAgain
 */
export function log(puzzle, layAgain) {
  const tries = tryList(shownTries(puzzle), puzzle.answer ? undefined : layAgain);
  return [puzzle.tries.length > 0 ? tries : howToPlay(puzzle), footer(puzzle)];
}

/**
 * @param {Puzzle} puzzle
 * @param {LayAgain} layAgain
 */
export async function showTries(puzzle, layAgain) {
  /** @param {LayAgain} close */
  const content = (close) => log(puzzle, close);
  const chosen = await openDialog({ title: logTitle(puzzle), content });
  if (chosen) layAgain(chosen);
}

/** @param {Puzzle} puzzle */
export function shareResult(puzzle) {
  return share({ text: `${shareText(puzzle)}\n${location.origin}${location.pathname}` });
}

/** @param {Puzzle} puzzle */
export function showResult(puzzle) {
  const { answer, solved, tries } = puzzle;
  if (!answer) return;
  const praise = tries.length === 1 ? "I første forsøg!" : "Du fandt det!";
  const { words, score } = solved ? tries[tries.length - 1] : answer;
  return openDialog({
    title: solved ? praise : "Det var en svær en",
    kind: "puzzle-result",
    content: (close) => [
      solution(words[0].word, `Trækket giver ${score} point.`),
      tryList(shownTries(puzzle)),
      footer(puzzle),
      dialogActions(
        button("Se brættet", () => close()),
        button([icon("share"), "Del"], () => shareResult(puzzle), "primary"),
      ),
    ],
  });
}

/** @param {Puzzle} puzzle */
function howToPlay({ target, max_tries }) {
  return howTo([
    [
      "star",
      `Ét træk er klart bedre end alle andre. Det giver ${target} point med et almindeligt ord.`,
    ],
    ["grid", `Du har ${max_tries} forsøg. Et ord, der ikke gælder, koster ikke et forsøg.`],
    [
      "bulb",
      "Efter hvert forsøg ser du, hvor tæt du var på, og hvor mange af de rigtige felter du ramte.",
    ],
  ]);
}

/**
 * Today's streak, and the ways to more puzzles.
 * @param {Puzzle} puzzle
 */
function footer(puzzle) {
  const links = [
    [anotherAfter(puzzle), "Én til"],
    [CALENDAR, "Tidligere dage"],
    ["/traening", "Øv dig"],
  ].map(([href, label]) => el("a", { class: "button small", href }, label));
  const more = el("div", { class: "more-puzzles" }, links);
  return el("div", { class: "stack" }, "streak" in puzzle && streak(puzzle), more);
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
