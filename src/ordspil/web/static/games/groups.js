/** Sorts the games that are under way into the page's lists. */

/** @import { ListedGame } from "../common/types.js" */

/**
 * Games against people come first. Of those, the player's own turns have the least time left first.
 * @param {ListedGame[]} games Unfinished, the last changed first.
 */
export function groupGames(games) {
  const playing = games.filter(({ status }) => status === "playing");
  const timed = playing.filter((game) => secondsLeft(game) !== null);
  const untimed = playing.filter((game) => secondsLeft(game) === null);
  const mostUrgent = timed.toSorted((a, b) => Number(secondsLeft(a)) - Number(secondsLeft(b)));
  return {
    yours: [...mostUrgent, ...untimed].filter(({ your_turn }) => your_turn),
    theirs: [...timed, ...untimed].filter(({ your_turn }) => !your_turn),
    invitations: games.filter(({ status }) => status === "waiting"),
  };
}

/**
 * The player's own time in their turn, and otherwise the others'. Null unless people play.
 * @param {ListedGame} game
 */
export function secondsLeft({ players, seats, your_turn }) {
  const waitedFor = your_turn ? seats.map((seat) => players[seat]) : players;
  const times = waitedFor.flatMap(({ drop_in }) => drop_in ?? []);
  return times.length > 0 ? Math.min(...times) : null;
}

/**
 * Whether the table has a seat for which an answer may still come.
 * @param {ListedGame} game
 */
export const expectsGuest = ({ players }) =>
  players.some(({ kind, declined }) => kind === "open" && !declined);

/**
 * Whether people on other screens sit at the table.
 * @param {ListedGame} game
 */
export const isShared = ({ players, seats }) =>
  players.some(({ kind }, seat) => kind === "person" && !seats.includes(seat));
