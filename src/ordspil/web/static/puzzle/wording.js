/** The puzzle's sentences. */

import { plural } from "../common/danish.js";

/** @import { PuzzleView, Try } from "../common/types.js" */

const SHARED_SQUARES = 5;

/**
 * @param {string} day As 2026-12-24.
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function dayName(day, parts = { day: "numeric", month: "long" }) {
  return new Date(day).toLocaleDateString("da", { ...parts, timeZone: "UTC" });
}

/**
 * How near a try came, beyond its points.
 * @param {PuzzleView} puzzle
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
 * @param {PuzzleView} puzzle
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
  return [`${verdict} ${words[0].word}.`, "Ny opgave ved midnat."];
}

/**
 * The result for a message. It holds no word, letter or square.
 * @param {PuzzleView} puzzle
 */
export function shareText({ day, tries, max_tries, target, solved, streak }) {
  const rows = tries.map(({ score }) => {
    if (score >= target) return "🟩".repeat(SHARED_SQUARES);
    const near = Math.min(SHARED_SQUARES - 1, Math.round((score / target) * SHARED_SQUARES));
    return "🟨".repeat(near) + "⬜".repeat(SHARED_SQUARES - near);
  });
  const heading = `Dagens træk ${dayName(day)}: ${solved ? tries.length : "X"}/${max_tries}`;
  return [heading, ...rows, ...(streak > 1 ? [`🔥 ${streak} dage i træk`] : [])].join("\n");
}
