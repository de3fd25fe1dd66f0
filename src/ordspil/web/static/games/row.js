/** One game in a list: against whom, how it stands, and where it leads. */

import { LEVEL_NAMES, listOf, numeral, playerName, possessive } from "../common/danish.js";
import { button, el, icon } from "../common/dom.js";

/** @import { Summary } from "./types.js" */

export const GAME_NAMES = { ordkamp: "Ordkamp", backword: "Backword" };
const GAME_ICONS = { ordkamp: "grid", backword: "cards" };

/** @type {[Intl.RelativeTimeFormatUnit, number, number][]} A unit, its seconds, and its reach. */
const UNITS = [
  ["minute", 60, 60],
  ["hour", 3600, 24],
  ["day", 86_400, 7],
];

/**
 * @param {Summary} game
 * @param {(game: Summary) => void} onDelete
 */
export function gameRow(game, onDelete) {
  const name = `${GAME_NAMES[game.game]} ${opponents(game)}`;
  const [standing, tone] = game.status === "over" ? outcome(game) : turn(game);
  const remove = button(icon("trash"), () => onDelete(game), "quiet round");
  remove.ariaLabel = `Slet ${name}`;
  remove.title = "Slet spillet";
  const review = { href: `/gennemgang/${game.id}`, "aria-label": `Gennemgang af ${name}` };
  return el(
    "li",
    { class: `game-row ${tone}`, "data-id": game.id },
    el("span", { class: `emblem ${game.game}-emblem` }, icon(GAME_ICONS[game.game])),
    el("a", { class: "game-name", href: `/${game.game}/${game.id}` }, name),
    el(
      "p",
      { class: "standing" },
      el("strong", {}, tone === "won" && icon("trophy"), standing),
      game.status !== "waiting" && el("span", { class: "game-score" }, score(game)),
    ),
    el(
      "p",
      { class: "game-foot" },
      el("time", { datetime: game.updated }, ago(game.updated)),
      game.status === "over" && game.game === "ordkamp" && el("a", review, "Gennemgang"),
    ),
    remove,
  );
}

/** @param {Summary} game */
export function opponents(game) {
  const others = [...game.players.entries()].filter(([seat]) => !game.seats.includes(seat));
  const people = others.filter(([, { kind }]) => kind === "person");
  const levels = others.flatMap(([, { kind, level }]) => (kind === "computer" && level) || []);
  const names = people.map(([seat]) => playerName(game.players, seat));
  if (levels.length > 1) names.push(`${levels.length} computere`);
  else if (levels.length === 1) names.push(`computeren (${LEVEL_NAMES[levels[0]]})`);
  if (names.length > 0) return `mod ${listOf(names)}`;
  if (others.length === 0) return "på én skærm";
  return others.length > 1 ? "mod venner" : "mod en ven";
}

/**
 * @param {Summary} game
 * @returns {[string, string]} The text, and a class.
 */
function turn(game) {
  if (game.status === "waiting") return ["Ikke begyndt endnu", ""];
  if (game.your_turn && game.seats.length === 1) return ["Din tur", "your-turn"];
  const [first, second] = game.waiting_for.map((seat) => playerName(game.players, seat));
  if (game.your_turn) return [second ? "Jeres tur" : `${possessive(first)} tur`, "your-turn"];
  return [first && !second ? `${possessive(first)} tur` : "Venter på de andre", ""];
}

/**
 * @param {Summary} game
 * @returns {[string, string]} The text, and a class.
 */
export function outcome(game) {
  const { winners, seats, players } = game;
  const won = seats.length === 1 && winners.includes(seats[0]);
  if (winners.length === players.length) return ["Uafgjort", ""];
  if (won) return [winners.length > 1 ? "Delt sejr" : "Du vandt", "won"];
  return [`${listOf(winners.map((seat) => playerName(game.players, seat)))} vandt`, ""];
}

/**
 * The player's own points first.
 * @param {Summary} game
 */
export function score({ players, seats }) {
  const others = players.filter((_, seat) => seat !== seats[0]).map((player) => player.score);
  const scores = [players[seats[0]].score, ...others.toSorted((a, b) => b - a)];
  return scores.map(numeral).join(" – ");
}

/** Brings the "for 5 minutter siden" of every row up to date. */
export function refreshTimes() {
  for (const time of document.querySelectorAll("time")) time.textContent = ago(time.dateTime);
}

/** @param {string} time */
function ago(time) {
  const then = new Date(time);
  const seconds = (Date.now() - then.getTime()) / 1000;
  if (seconds < 60) return "lige nu";
  const [unit, length] = UNITS.find(([, length, reach]) => seconds < length * reach) ?? [];
  if (!unit || !length) return then.toLocaleDateString("da", { dateStyle: "medium" });
  return new Intl.RelativeTimeFormat("da").format(-Math.floor(seconds / length), unit);
}
