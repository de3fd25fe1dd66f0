/** The profile's pages in Danish. */

import { listOf, plural, possessive } from "../common/danish.js";
import { GAMES } from "../common/games.js";
import { opponents } from "../common/summary-texts.js";

/** @import { DeviceView, ListedGame, Overview, Transferred } from "../common/types.js" */

/** @param {DeviceView} device */
export const deviceName = ({ label }) => label || "Ukendt browser";

/** @param {Overview} overview */
export const whoseProfile = ({ name }) =>
  name ? `${possessive(name)} profil` : "En profil uden navn";

/**
 * "8 spil og en stime på 3 dage i Dagens træk".
 * @param {Overview} overview
 */
export function belongings({ games, streak }) {
  const parts = [games > 0 ? plural(games, "spil", "spil") : "Ingen spil"];
  if (streak > 0) parts.push(`en stime på ${plural(streak, "dag", "dage")} i Dagens træk`);
  return listOf(parts);
}

/**
 * What leaving does to each game that other people are playing.
 * @param {ListedGame[]} games
 */
export function forfeits(games) {
  return games.filter(isUnderWayWithOthers).map((game) => {
    const { name, forfeit } = GAMES[game.game];
    return `${name} ${opponents(game)}: ${forfeit}`;
  });
}

/** @param {ListedGame} game */
function isUnderWayWithOthers({ status, players, seats }) {
  const hasOthers = players.some(({ kind }, seat) => kind === "person" && !seats.includes(seat));
  return status === "playing" && hasOthers;
}

/** @param {Transferred} transferred */
export function transferReport({ games, left_alone = 0 }) {
  const what = games > 0 ? `${plural(games, "spil", "spil")} og dine` : "dine";
  const warning = `Vi har ikke hentet ${plural(left_alone, "spil", "spil")}, hvor du spiller mod den, der lavede linket. Dér beholder I hver jeres plads.`;
  return {
    text: `Vi har hentet ${what} resultater i Dagens træk.`,
    warning: left_alone > 0 ? warning : null,
  };
}
