/** The lines of a game's row, in Danish. */

import { listOf, playerName, plural } from "../common/danish.js";
import { opponents } from "../common/summary-texts.js";

/** @import { ListedGame } from "../common/types.js" */

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const SHORT_OF_TIME = 2 * DAY;

/** @type {[Intl.RelativeTimeFormatUnit, number, number][]} A unit, its seconds, and how many of it are shown at most. */
const UNITS = [
  ["minute", MINUTE, 60],
  ["hour", HOUR, 24],
  ["day", DAY, 7],
];
const relativeTime = new Intl.RelativeTimeFormat("da");

/**
 * "Anna", "Katten (Mellem)", "På én skærm".
 * @param {ListedGame} game
 */
export function heading(game) {
  const text = opponents(game).replace(/^mod /, "");
  return text.replace(/^./, (letter) => letter.toUpperCase());
}

/**
 * "Bo lagde HUS for 12 point", or null before the first move.
 * @param {ListedGame} game
 */
export function lastMove({ last_move: move, players, seats }) {
  if (!move) return null;
  const who = seats.length === 1 && seats[0] === move.seat ? "Du" : playerName(players, move.seat);
  return {
    play: `${who} lagde ${move.word} for ${move.score} point`,
    exchange: `${who} byttede brikker`,
    pass: `${who} meldte pas`,
  }[move.kind];
}

/**
 * How a table that has not begun stands.
 * @param {ListedGame} game
 */
export function invitationState({ players, your_turn }) {
  const open = [...players.entries()].filter(([, { kind }]) => kind === "open");
  const names = (/** @type {boolean} */ declined) =>
    open
      .filter(([, player]) => player.declined === declined && (declined || player.name))
      .map(([seat, { name }]) => (name ? playerName(players, seat) : "Din ven"));
  if (names(true).length > 0) return `${listOf(names(true))} sagde nej tak`;
  if (your_turn) return "Du kan lægge det første ord";
  if (names(false).length > 0) return `Venter på svar fra ${listOf(names(false))}`;
  return players.length - open.length > 1 ? "Ikke begyndt endnu" : "Ingen er kommet med endnu";
}

/**
 * Rounded to the nearest day while there is plenty, and down once it is short.
 * @param {number} seconds
 */
export function timeLeft(seconds) {
  if (seconds <= 0) return "Tiden er gået";
  if (seconds < MINUTE) return "Under et minut tilbage";
  if (seconds < HOUR)
    return `Kun ${plural(Math.floor(seconds / MINUTE), "minut", "minutter")} tilbage`;
  if (isShort(seconds)) return `Kun ${plural(Math.floor(seconds / HOUR), "time", "timer")} tilbage`;
  return `${Math.round(seconds / DAY)} dage tilbage`;
}

/** @param {number} seconds */
export const isShort = (seconds) => seconds < SHORT_OF_TIME;

/**
 * "for 5 minutter siden", or the date after a week.
 * @param {string} time
 */
export function ago(time, now = Date.now()) {
  const then = new Date(time);
  const seconds = (now - then.getTime()) / 1000;
  if (seconds < MINUTE) return "lige nu";
  const [unit, length] = UNITS.find(([, length, most]) => seconds < length * most) ?? [];
  if (!unit || !length) return then.toLocaleDateString("da", { dateStyle: "medium" });
  return relativeTime.format(-Math.floor(seconds / length), unit);
}
