/** What the page works out from a verdict: its answer, and where an attempt stands in it. */

import { RACK_SIZE } from "../common/constants.js";
import { reasonBetween } from "../common/reasons.js";

/** @import { Option, Rated, Verdict } from "../common/types.js" */

/** @param {Option} move */
export const usesAllTiles = ({ tiles }) => tiles.length === RACK_SIZE;

/**
 * Only a proven ending is more than an estimate.
 * @param {Verdict} verdict
 */
export const isExact = ({ method }) => method === "endgame";

/**
 * Whether the turn is worth setting as a question.
 * @param {Verdict} verdict
 */
export const isWeak = ({ grade, missed_bingo }) =>
  grade === "fair" || grade === "costly" || missed_bingo;

/**
 * The index of the option that answers the turn's question.
 * @param {Verdict} verdict
 */
export function answerOf({ options, missed_bingo }) {
  const bingo = options.findIndex(({ option }) => usesAllTiles(option));
  return missed_bingo ? Math.max(0, bingo) : 0;
}

/**
 * How many points an option is worth less than the best. It is made of the reasons' whole numbers,
 * so that rounding never sets it at odds with them.
 * @param {Verdict} verdict
 * @param {number} index
 */
export function lossOf({ reasons, played }, index) {
  const lead = (/** @type {number} */ at) => Math.sign(played - at) * (reasons[at]?.gain ?? 0);
  return Math.max(0, lead(0) - lead(index));
}

/**
 * An attempt is rated by simulation, which a quick verdict has yet to weigh.
 * @param {Verdict} verdict
 * @param {Rated} attempt
 * @returns {Rated}
 */
export function onScaleOf({ method }, attempt) {
  return method === "equity"
    ? { ...attempt, worth: attempt.option.score + attempt.leave }
    : attempt;
}

/**
 * Whether an attempt does what the turn's question asked, or is as good as the best.
 * @param {Verdict} verdict
 * @param {Rated} attempt
 */
export function solves({ options, missed_bingo }, attempt) {
  if (missed_bingo && usesAllTiles(attempt.option)) return true;
  return Math.round(options[0].worth - attempt.worth) <= 0;
}

/**
 * The verdict with an attempt among its options.
 * @param {Verdict} verdict
 * @param {Rated} attempt
 * @returns {Verdict}
 */
export function withAttempt(verdict, attempt) {
  const { options, reasons, played } = verdict;
  if (options.includes(attempt)) return verdict;
  const index = options.filter(({ worth }) => worth >= attempt.worth).length;
  const isBetter = index <= played;
  const reason = isBetter
    ? reasonBetween(attempt, options[played])
    : reasonBetween(options[played], attempt);
  return {
    ...verdict,
    options: options.toSpliced(index, 0, attempt),
    reasons: reasons.toSpliced(index, 0, reason),
    played: isBetter ? played + 1 : played,
  };
}
