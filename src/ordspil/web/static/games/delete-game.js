/** Deleting one game. */

import { gameRequest } from "../common/api.js";
import { confirmDialog } from "../common/dialog.js";
import { GAMES } from "../common/games.js";
import { opponents } from "../common/summary-texts.js";

/**
 * Asks first, and says whether the game was deleted.
 * @param {import("../common/types.js").ListedGame} game
 */
export async function deleteGame(game) {
  const shared = game.players.some(
    ({ kind }, seat) => kind === "person" && !game.seats.includes(seat),
  );
  const text = [
    `${GAMES[game.game].name} ${opponents(game)} forsvinder fra din liste og din statistik.`,
    shared && game.status === "playing" && GAMES[game.game].forfeit,
    shared && "Spillet bliver liggende hos de andre, men uden dit navn.",
    "Det kan ikke fortrydes.",
  ]
    .filter(Boolean)
    .join(" ");
  const question = { title: "Vil du slette spillet?", text, yes: "Slet spillet", danger: true };
  if (!(await confirmDialog(question))) return false;
  await gameRequest(game, "delete", "");
  return true;
}
