/** Which game `/` opens. */

/** @import { ListedGame, WaitingGame } from "../common/types.js" */

/**
 * The games to try, the best first. An invitation that only waits is never among them.
 * @param {WaitingGame[]} turns Against people, the longest waiting first.
 * @param {ListedGame[]} unfinished The last changed first.
 * @param {string} last The game that this browser showed last, unless its result has been seen.
 * @returns {string[]} Their ids.
 */
export function gamesToOpen(turns, unfinished, last) {
  const playing = unfinished.filter(({ status }) => status === "playing");
  const yours = playing.filter(({ your_turn }) => your_turn).map(({ id }) => id);
  const lastWaits = unfinished.some(({ id, status }) => id === last && status === "waiting");
  const ids = [
    ...turns.filter(({ game }) => game === "ordkamp").map(({ id }) => id),
    ...yours.filter((id) => id === last),
    ...yours,
    // It may have ended meanwhile, and then opens on its result.
    ...(last && !lastWaits ? [last] : []),
    ...playing.map(({ id }) => id),
  ];
  return [...new Set(ids)];
}
