/** What the analysis board says, in plain Danish. */

import { RACK_SIZE } from "../common/constants.js";
import { listOf, plural } from "../common/danish.js";
import { listLetters, placeOf } from "../common/reasons.js";

/** @import { LinePosition, RatedMove, SolvedEnding, WrittenMove } from "../common/types.js" */

/**
 * Player 1 moves first in a line.
 * @param {number} turn How many turns have been made.
 */
export const playerAt = (turn) => `Spiller ${(turn % 2) + 1}`;

/** @param {WrittenMove} move */
export const moveName = ({ word, exchanged }) =>
  word.toUpperCase() || (exchanged ? `Byt ${exchanged}` : "Pas");

/**
 * "54 %". Only a proved result is given as certain.
 * @param {Pick<RatedMove, "win_chance" | "method">} move
 */
export function chance({ win_chance, method }) {
  const percent = Math.round(100 * win_chance);
  if (method === "endgame") return percent === 50 ? "Lige" : `${percent} %`;
  const about = method === "simulation" ? "" : "ca. ";
  if (percent === 0) return "< 1 %";
  return percent === 100 ? "> 99 %" : `${about}${percent} %`;
}

/**
 * "HUS på 8H: 12 point, gemmer A og E, vinderchance 54 %".
 * @param {RatedMove} move
 */
export function describeMove(move) {
  const { word, score, kept } = move;
  const blanks = [...word].filter((each) => each !== each.toUpperCase()).join("");
  const where = word && ` på ${placeOf(move)}`;
  const blank = blanks && `, blank som ${listLetters(blanks.toUpperCase())}`;
  const keeping = kept ? `gemmer ${listLetters(kept)}` : "bruger alle brikker";
  return `${moveName(move)}${where}${blank}: ${score} point, ${keeping}, vinderchance ${chance(move)}`;
}

/**
 * How the figures of a list were found.
 * @param {LinePosition} position
 */
export function howRated({ bag }) {
  return bag > 0
    ? "Vinderchancen for de bedste træk er fundet ved at spille videre fra dem mange gange. »Ca.« er et skøn ud fra point og brikker."
    : "Posen er tom, så de bedste træk er regnet igennem. 100 % og 0 % er bevist, og resten er skøn.";
}

/**
 * @param {SolvedEnding} ending
 * @param {number} turn
 */
export function endingResult({ margin, proved }, turn) {
  const winner = playerAt(margin > 0 ? turn : turn + 1);
  const points = `${proved ? "" : "cirka "}${Math.abs(margin)} point`;
  if (proved) {
    const result = margin ? `vinder ${winner} med ${points}` : "ender det uafgjort";
    return `Bevist: Når begge spiller bedst muligt, ${result}.`;
  }
  const result = margin ? `${winner} vinder med ${points}` : "det ender uafgjort";
  return `Ikke bevist, for der er for mange muligheder. Bedste bud: ${result}.`;
}

/**
 * @param {LinePosition} position
 * @param {number} turn
 */
export function finalResult({ scores: [own, other] }, turn) {
  if (own === other) return "Spillet er slut og endte uafgjort.";
  const winner = playerAt(own > other ? turn : turn + 1);
  return `Spillet er slut. ${winner} vandt med ${Math.abs(own - other)} point.`;
}

/** @param {string[]} words */
export function unlistedNote(words) {
  const named = words.length > 5 ? [...words.slice(0, 4), `${words.length - 4} andre ord`] : words;
  return `${listOf(named)} står ikke i ordlisten.`;
}

/** @param {number} bag */
export const bagNote = (bag) =>
  bag ? `${plural(bag, "brik", "brikker")} i posen` : "Posen er tom";

/**
 * Letters end these notes with no full stop, since a blank is written "?".
 * @param {LinePosition} position
 */
export function rackNote({ rack, drawn }) {
  if (!rack) return "Brikkerne kendes ikke";
  return drawn.length === rack.length ? "Tilfældige brikker" : `Trukket: ${drawn}`;
}

/**
 * @param {LinePosition} position
 * @param {number} turn
 */
export function otherRackNote({ bag, other_rack }, turn) {
  const unknown = bag > 0 ? RACK_SIZE - other_rack.length : 0;
  const rest = unknown ? ` + ${plural(unknown, "ukendt", "ukendte")}` : "";
  return `${playerAt(turn + 1)}: ${other_rack}${rest}`;
}
