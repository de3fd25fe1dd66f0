/** Why one move of Ordkamp is better than another, in words that a beginner follows. */

import { RACK_SIZE } from "./constants.js";
import { FULL_RACK, listOf, signed } from "./danish.js";

/** @import { Option, Rated, Reason, Square } from "./types.js" */

/** Kept tiles that differ by fewer points than this are not worth a remark. */
const NOTICEABLE = 3;
const TIMES = { 2: "dobbelt", 3: "tredobbelt", 4: "firedobbelt" };

/**
 * "KAT giver 3 point mindre, men gemmer bedre brikker til næste tur."
 * @param {Reason} reason
 * @param {Option} better
 * @param {string} [name] What to call the better move, where its word must not be given away.
 */
export function whyBetter(reason, better, name = subjectOf(better)) {
  const { kind, points, kept } = reason;
  const scoring = scoringOf(reason, better);
  if (kind === "equal")
    return points
      ? `${name} ${scoring}, men er alt i alt lige så godt.`
      : `${name} er lige så godt.`;
  if (kind === "points") {
    const all = better.tiles.length === RACK_SIZE ? `bruger alle ${FULL_RACK} brikker og ` : "";
    const price = !all && kept <= -NOTICEABLE ? ", selv om det gemmer dårligere brikker" : "";
    return `${name} ${all}${scoring}${price}.`;
  }
  const merit = {
    kept: `${better.exchanged ? "skaffer" : "gemmer"} bedre brikker til næste tur`,
    opening: `holder modstanderen væk fra ${openSquare(reason)}`,
    defence: "gør det sværere for modstanderen at score",
    outlook: "klarer sig bedre, når der spilles videre",
    goes_out: "afslutter spillet med de sidste brikker",
    ending: "fører til et bedre slutresultat",
  }[kind];
  return `${name} ${scoring}${points > 0 ? " og" : ", men"} ${merit}.`;
}

/**
 * "det markerede felt med tredobbelt ord". See `markOpening`.
 * @param {Reason} reason
 */
export function openSquare({ bonus }) {
  const times = TIMES[/** @type {2 | 3 | 4} */ (Number(bonus[0]))];
  if (!times) return "det markerede felt";
  return `det markerede felt med ${times} ${bonus[1] === "O" ? "ord" : "bogstav"}`;
}

/**
 * Rings the square that a reason speaks of, in place of the last. The page loads reasons.css.
 * @param {{grid: Element, cell(square: Square): Element}} board
 * @param {Reason | null} [reason]
 */
export function markOpening(board, reason) {
  board.grid.querySelector(".left-open")?.classList.remove("left-open");
  if (reason?.square) board.cell(reason.square).classList.add("left-open");
}

/**
 * How the parts add up, or "" if the scores are all of the difference.
 * @param {Reason} reason
 * @param {boolean} isExact
 */
export function sumOf({ gain, points, kept, later }, isExact) {
  if (!kept && !later) return "";
  const parts = [
    points && `${signed(points)} point nu`,
    kept && `${signed(kept)} for de gemte brikker`,
    later && `${signed(later)} i de næste ture`,
  ].filter((part) => part !== 0);
  const about = isExact ? "" : "cirka ";
  if (parts.length === 1) return `Det er ${about}${gain} point værd.`;
  return `I alt ${about}${signed(gain)}: ${listOf(parts)}.`;
}

/**
 * The reason for two moves that the server has rated on one scale, but not compared.
 * @param {Rated} better
 * @param {Rated} worse
 * @returns {Reason}
 */
export function reasonBetween(better, worse) {
  const gain = Math.round(better.worth - worse.worth);
  const points = better.option.score - worse.option.score;
  const kept = Math.round(better.leave - worse.leave);
  const later = gain - points - kept;
  /** @type {Reason["kind"]} */
  let kind = "outlook";
  if (gain === 0) kind = "equal";
  else if (points >= Math.max(kept, later)) kind = "points";
  else if (kept >= later) kind = "kept";
  return { kind, gain, points, kept, later, square: null, bonus: "" };
}

/**
 * "62 %". Only a proven result is called 0 or 100.
 * @param {number} chance From 0 to 1.
 */
export function percent(chance, isExact = false) {
  const rounded = Math.round(100 * chance);
  return `${isExact ? rounded : Math.max(1, Math.min(99, rounded))}\u00a0%`;
}

/**
 * Where a play begins: "8H" runs across, and "H8" down.
 * @param {{word: string, notation: string}} move
 */
export const placeOf = ({ word, notation }) => (word ? notation.split(" ")[0] : "");

/**
 * "A, E og blank".
 * @param {string} letters
 */
export const listLetters = (letters) =>
  listOf([...letters].map((each) => each.replace("?", "blank")));

/** @param {Option} move */
const subjectOf = ({ word, exchanged }) => word || (exchanged ? "Et bytte" : "Et pas");

/**
 * @param {Reason} reason
 * @param {Option} better
 */
function scoringOf({ points }, better) {
  if (!better.word) return "giver ingen point";
  if (points === 0) return "giver lige så mange point";
  return `giver ${Math.abs(points)} point ${points > 0 ? "mere" : "mindre"}`;
}
