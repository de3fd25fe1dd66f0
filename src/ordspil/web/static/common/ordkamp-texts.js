/** Ordkamp's players, moves and result in Danish, for the game and for its review. */

import { inWords, personName, plural } from "./danish.js";

/** @import { OrdkampEvent, OrdkampOpenEnding, OrdkampView } from "./types.js" */

/**
 * Whether a seat is the reader's own. Two at one screen are both called by name.
 * @param {OrdkampView} view
 * @param {number} seat
 */
export const isYou = (view, seat) => view.seats.length === 1 && view.seats[0] === seat;

/**
 * A player's name as a heading: "Dig", "Ræven", "Anna".
 * @param {OrdkampView} view
 * @param {number} seat
 */
export function nameOf(view, seat) {
  const { name, kind, character } = view.players[seat];
  if (isYou(view, seat)) return "Dig";
  if (character) return character.name;
  return personName(name) || (kind === "open" ? "Din ven" : `Spiller ${seat + 1}`);
}

/**
 * A player's name as it begins a sentence: "Du", "Ræven", "Anna".
 * @param {OrdkampView} view
 * @param {number} seat
 */
export function subject(view, seat) {
  return isYou(view, seat) ? "Du" : nameOf(view, seat);
}

/**
 * @param {OrdkampView} view
 * @param {OrdkampEvent} event
 */
export function describe(view, event) {
  if (event.type === "end") return describeEnd(view, event);
  const who = subject(view, event.seat);
  if (event.type === "pass") return `${who} meldte pas.`;
  if (event.type === "exchange") return `${who} byttede ${plural(event.count, "brik", "brikker")}.`;
  return `${who} lagde ${event.words[0].word} og fik ${event.score} point.`;
}

/**
 * @param {OrdkampView} view
 * @param {OrdkampOpenEnding} end
 */
function describeEnd(view, { cause, seat }) {
  const who = seat === null ? "" : subject(view, seat);
  const own = seat !== null && isYou(view, seat) ? "din" : "sin";
  return {
    out: `${who} lagde ${own} sidste brik.`,
    wordless: `Der gik ${inWords(view.rules.wordless_turn_limit)} ture i træk uden et ord.`,
    resigned: `${who} gav op.`,
    abandoned: `${who} forlod spillet.`,
  }[cause];
}

/**
 * "Du vandt!", "Anna vandt", "Uafgjort".
 * @param {OrdkampView} view
 */
export function verdict(view) {
  if (view.winners.length !== 1) return "Uafgjort";
  const [winner] = view.winners;
  return `${subject(view, winner)} vandt${view.players[winner].here ? "!" : ""}`;
}
