/** The game screen's own sentences: whose turn it is, and what a screen reader hears. */

import { squareName } from "../board/index.js";
import { listOf, personName, possessive } from "../common/danish.js";
import { describe, isYou, nameOf, subject } from "../common/ordkamp-texts.js";

/** @import { OrdkampEvent, OrdkampView } from "../common/types.js" */

/**
 * Whether the opponent is a person in another browser.
 * @param {OrdkampView} view
 */
export const againstFriend = ({ players }) =>
  players.some(({ kind, here }) => kind === "person" && !here);

/**
 * The seat that a waiting table keeps open.
 * @param {OrdkampView} view
 */
export const guestOf = ({ players }) => players.find(({ kind }) => kind === "open");

/**
 * "Venter på din ven", "Venter på Bo", "Bo har sagt nej tak".
 * @param {OrdkampView} view
 */
export function waitingFor(view) {
  const guest = guestOf(view);
  const name = personName(guest?.name ?? "");
  return guest?.declined
    ? `${name || "Din ven"} har sagt nej tak`
    : `Venter på ${name || "din ven"}`;
}

/**
 * "Din tur", "Annas tur".
 * @param {OrdkampView} view
 */
export function whoseTurn(view) {
  return isYou(view, view.to_move) ? "Din tur" : `${possessive(subject(view, view.to_move))} tur`;
}

/**
 * For screen readers: adds the squares and the cross-words.
 * @param {OrdkampView} view
 * @param {OrdkampEvent} event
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
 * Says that passes and exchanges are about to end the game; "" until they are.
 * @param {OrdkampView} view
 */
export function wordlessWarning({ wordless, rules }) {
  const left = rules.wordless_turn_limit - wordless;
  if (left > 2) return "";
  return `${left === 1 ? "Én tur" : "To ture"} mere uden ord, så slutter spillet.`;
}

/**
 * "Dig 212, Ræven 180".
 * @param {OrdkampView} view
 */
export function standing(view) {
  const scores = view.players.map(({ score }, seat) => `${nameOf(view, seat)} ${score}`);
  return `Stilling: ${scores.join(", ")}.`;
}
