/** Danish wording that several pages share. */

import { LEVEL_NAMES, NUMBER_WORDS, RACK_SIZE, RESERVED_NAMES } from "./constants.js";

const RESERVED_NAME = new RegExp(`^(${RESERVED_NAMES})$`, "i");

/**
 * "Let", "Trin 5".
 * @param {string} level A character's `level`, or a rung's `menu_level`.
 */
export const levelName = (level) =>
  LEVEL_NAMES[/** @type {keyof typeof LEVEL_NAMES} */ (level)] ?? level.replace("rung-", "Trin ");

/**
 * A small number spelt out, as in running text.
 * @param {number} number
 */
export const inWords = (number) => NUMBER_WORDS[number] ?? String(number);

/** "syv", as in "alle syv brikker". */
export const FULL_RACK = inWords(RACK_SIZE);

/**
 * A person's own name, marked if it could be taken for the reader or a computer: "Vennen Dig".
 * @param {string} name
 */
export function personName(name) {
  const letters = name.normalize("NFKC").replace(/[^\p{L}\p{N}]|\p{DI}/gu, "");
  return RESERVED_NAME.test(letters) ? `Vennen ${name}` : name;
}

/**
 * What a seat is called at its table and in lists.
 * @param {Pick<import("./types.js").SeatView, "name" | "character">[]} players
 * @param {number} seat
 */
export function playerName(players, seat) {
  const { name, character } = players[seat];
  return character?.name ?? (personName(name) || `Spiller ${seat + 1}`);
}

/**
 * A number with its noun: "1 brik", "7 brikker".
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export function plural(count, one, many) {
  return `${count.toLocaleString("da")} ${Math.abs(count) === 1 ? one : many}`;
}

/**
 * "Anna, Bo og Carl".
 * @param {string[]} items
 */
export function listOf(items) {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} og ${items.at(-1)}`;
}

/**
 * "Annas", "Jens’".
 * @param {string} name
 */
export function possessive(name) {
  if (/\d$/.test(name)) return `${name}’s`;
  return /[sxz]$/i.test(name) ? `${name}’` : `${name}s`;
}

/**
 * "5" or "−3", with a real minus.
 * @param {number} number
 */
export const numeral = (number) => String(number).replace("-", "−");

/**
 * "+5", "−3" or "0".
 * @param {number} number
 */
export const signed = (number) => (number > 0 ? `+${number}` : numeral(number));
