/** Says in Danish who plays and what has happened. */

import { listOf, plural, possessive } from "../common/danish.js";
import { squareName } from "./board.js";

/** @import { End, GameEvent, View } from "./types.js" */

const WORDLESS_LIMIT = 6;

/**
 * Whether a seat is the reader's own. Two at one screen are both called by name.
 * @param {View} view
 * @param {number} seat
 */
const isYou = (view, seat) => view.seats.length === 1 && view.seats[0] === seat;

/**
 * Whether the opponent is a person in another browser.
 * @param {View} view
 */
export const againstFriend = ({ players }) =>
  players.some(({ kind, here }) => kind === "person" && !here);

/**
 * A player's name as a heading: "Dig", "Computer", "Anna".
 * @param {View} view
 * @param {number} seat
 */
export function nameOf(view, seat) {
  const { name, kind } = view.players[seat];
  if (isYou(view, seat)) return "Dig";
  if (kind === "computer") return "Computer";
  return kind === "open" ? "Din ven" : name || `Spiller ${seat + 1}`;
}

/**
 * A player's name as it begins a sentence: "Du", "Computeren", "Anna".
 * @param {View} view
 * @param {number} seat
 */
export function subject(view, seat) {
  if (isYou(view, seat)) return "Du";
  return view.players[seat].kind === "computer" ? "Computeren" : nameOf(view, seat);
}

/**
 * "Din tur", "Annas tur".
 * @param {View} view
 */
export function whoseTurn(view) {
  return isYou(view, view.to_move) ? "Din tur" : `${possessive(subject(view, view.to_move))} tur`;
}

/**
 * @param {View} view
 * @param {GameEvent} event
 */
export function describe(view, event) {
  if (event.type === "end") return describeEnd(view, event);
  const who = subject(view, event.seat);
  if (event.type === "pass") return `${who} meldte pas.`;
  if (event.type === "exchange") return `${who} byttede ${plural(event.count, "brik", "brikker")}.`;
  return `${who} lagde ${event.words[0].word} og fik ${event.score} point.`;
}

/**
 * Also what the eye gets from the board: where the word lies, and its cross-words.
 * @param {View} view
 * @param {GameEvent} event
 */
export function describeAloud(view, event) {
  if (event.type !== "play") return describe(view, event);
  const squares = event.tiles.map(
    (placed) => `${placed[2].toUpperCase()} på ${squareName(placed)}`,
  );
  const words = listOf(event.words.map(({ word }) => word));
  return `${subject(view, event.seat)} lagde ${words} og fik ${event.score} point: ${listOf(squares)}.`;
}

/**
 * @param {View} view
 * @param {End} end
 */
function describeEnd(view, { cause, seat }) {
  const who = seat === null ? "" : subject(view, seat);
  const own = seat !== null && isYou(view, seat) ? "din" : "sin";
  return {
    out: `${who} lagde ${own} sidste brik.`,
    wordless: "Der gik seks ture i træk uden et ord.",
    resigned: `${who} gav op.`,
    abandoned: `${who} forlod spillet.`,
  }[cause];
}

/**
 * Says that passes and exchanges are about to end the game; "" until they are.
 * @param {View} view
 */
export function wordlessWarning({ wordless }) {
  const left = WORDLESS_LIMIT - wordless;
  if (left > 2) return "";
  return `${left === 1 ? "Én tur" : "To ture"} mere uden ord, så slutter spillet.`;
}

/**
 * "Du vandt!", "Anna vandt", "Uafgjort".
 * @param {View} view
 */
export function verdict(view) {
  if (view.winners.length !== 1) return "Uafgjort";
  const [winner] = view.winners;
  return `${subject(view, winner)} vandt${view.players[winner].here ? "!" : ""}`;
}

/**
 * "Dig 212, Computer 180".
 * @param {View} view
 */
export function standing(view) {
  const scores = view.players.map(({ score }, seat) => `${nameOf(view, seat)} ${score}`);
  return `Stilling: ${scores.join(", ")}.`;
}
