/** A listed game in Danish: against whom, whose turn it is, and how it ended. */

import { levelName, listOf, numeral, playerName, possessive } from "./danish.js";

/** @import { ListedGame } from "./types.js" */

/** @param {ListedGame} game */
export function opponents(game) {
  const others = [...game.players.entries()].filter(([seat]) => !game.seats.includes(seat));
  // An open seat has a name when it is kept for someone who is challenged.
  const people = others.filter(
    ([, { kind, name }]) => kind === "person" || (kind === "open" && name),
  );
  const computers = others.flatMap(([, { character }]) => character ?? []);
  const names = people.map(([seat]) => playerName(game.players, seat));
  if (computers.length > 1) names.push(`${computers.length} computere`);
  else names.push(...computers.map(({ name, level }) => `${name} (${levelName(level)})`));
  if (names.length > 0) return `mod ${listOf(names)}`;
  if (others.length === 0) return "på én skærm";
  return others.length > 1 ? "mod venner" : "mod en ven";
}

/**
 * @param {ListedGame} game
 * @returns {[string, string]} The text, and a class.
 */
export function turn(game) {
  if (game.status === "waiting") return ["Ikke begyndt endnu", ""];
  if (game.your_turn && game.seats.length === 1) return ["Din tur", "your-turn"];
  const [first, second] = game.waiting_for.map((seat) => playerName(game.players, seat));
  if (game.your_turn) return [second ? "Jeres tur" : `${possessive(first)} tur`, "your-turn"];
  return [first && !second ? `${possessive(first)} tur` : "Venter på de andre", ""];
}

/**
 * @param {ListedGame} game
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
 * @param {ListedGame} game
 */
export function score({ players, seats }) {
  const others = players.filter((_, seat) => seat !== seats[0]).map((player) => player.score);
  const scores = [players[seats[0]].score, ...others.toSorted((a, b) => b - a)];
  return scores.map(numeral).join(" – ");
}
