/** The puzzle's sentences. */

import { plural } from "../common/danish.js";

/** @import { Try } from "../common/types.js" */
/** @import { Puzzle } from "./sources.js" */

const SHARED_SQUARES = 5;

/**
 * @param {string} day As 2026-12-24.
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function dayName(day, parts = { day: "numeric", month: "long" }) {
  return new Date(day).toLocaleDateString("da", { ...parts, timeZone: "UTC" });
}

/**
 * The page's title, and the line under it.
 * @param {Puzzle} puzzle
 * @returns {[string, string]}
 */
export function heading(puzzle) {
  if (!puzzle.day) return ["Én til", extraName(puzzle)];
  const parts = /** @type {const} */ ({ weekday: "long", day: "numeric", month: "long" });
  return ["streak" in puzzle ? "Dagens træk" : "Tidligere dag", dayName(puzzle.day, parts)];
}

/** @param {Puzzle} puzzle */
const extraName = (puzzle) => ("number" in puzzle ? `Opgave nr. ${puzzle.number}` : "");

/**
 * How near a try came, beyond its points.
 * @param {Puzzle} puzzle
 * @param {Try} attempt
 */
export function nearness({ moves, target }, { score, rank, shared_squares }) {
  if (score >= target) return `Det bedste af ${plural(moves, "træk", "mulige træk")}.`;
  const squares = shared_squares
    ? `${plural(shared_squares, "rigtigt felt", "rigtige felter")}.`
    : "Ingen rigtige felter.";
  return `Nr. ${rank} af ${moves.toLocaleString("da")}. ${squares}`;
}

/**
 * What has just happened, and then what matters most. Each must fit one line of a small phone.
 * @param {Puzzle} puzzle
 * @returns {[string, string]}
 */
export function situation(puzzle) {
  const { answer, tries, target, max_tries, solved } = puzzle;
  const last = tries.at(-1);
  if (!last) return [`Find trækket, der giver ${target} point.`, `Du har ${max_tries} forsøg.`];
  const { words, score } = solved || !answer ? last : answer;
  if (!answer) {
    return [`${words[0].word} gav ${score} af ${target}.`, nearness(puzzle, last)];
  }
  const verdict = solved ? "Du fandt" : "Svaret var";
  const next = "streak" in puzzle ? "Ny opgave ved midnat." : "Tager du én til?";
  return [`${verdict} ${words[0].word}.`, next];
}

/**
 * The result for a message. It holds no word, letter or square.
 * @param {Puzzle} puzzle
 */
export function shareText(puzzle) {
  const { day, tries, max_tries, target, solved } = puzzle;
  const rows = tries.map(({ score }) => {
    if (score >= target) return "🟩".repeat(SHARED_SQUARES);
    const near = Math.min(SHARED_SQUARES - 1, Math.round((score / target) * SHARED_SQUARES));
    return "🟨".repeat(near) + "⬜".repeat(SHARED_SQUARES - near);
  });
  const name = day ? `Dagens træk ${dayName(day)}` : extraName(puzzle);
  const result = `${name}: ${solved ? tries.length : "X"}/${max_tries}`;
  const streak = "streak" in puzzle ? puzzle.streak : 0;
  return [result, ...rows, ...(streak > 1 ? [`🔥 ${streak} dage i træk`] : [])].join("\n");
}
