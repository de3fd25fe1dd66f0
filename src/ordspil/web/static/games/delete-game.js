/** Deleting a game, and taking back an invitation. */

import { ApiError, gameRequest, withRetries } from "../common/api.js";
import { confirmDialog } from "../common/dialog.js";
import { GAMES } from "../common/games.js";
import { deleteIfAlone } from "../common/invitation.js";
import { toast } from "../common/notify.js";
import { opponents } from "../common/summary-texts.js";
import { expectsGuest, isShared } from "./groups.js";

/** @import { ListedGame } from "../common/types.js" */

/**
 * Asks first, unless the game is an invitation that everyone has declined.
 * @param {ListedGame} game
 */
export async function deleteGame(game) {
  const isInvitation = game.status === "waiting" && !isShared(game);
  const question = isInvitation ? expectsGuest(game) && WITHDRAWAL : deletion(game);
  if (question && !(await confirmDialog({ ...question, danger: true }))) return;
  try {
    if (!isInvitation) await withRetries(() => gameRequest(game, "delete", ""));
    else if (!(await withRetries(() => deleteIfAlone(game)))) {
      return toast("Spillet er ikke slettet, for der er lige kommet en med.");
    }
  } catch (error) {
    const isGoneAlready = error instanceof ApiError && error.status === 404;
    if (!isGoneAlready) throw error;
  }
  toast(isInvitation ? "Invitationen er slettet." : "Spillet er slettet.");
}

const WITHDRAWAL = {
  title: "Vil du trække invitationen tilbage?",
  text: "Spillet bliver slettet, og linket holder op med at virke.",
  yes: "Træk den tilbage",
};

/** @param {ListedGame} game */
function deletion(game) {
  const { name, forfeit } = GAMES[game.game];
  const text = [
    `${name} ${opponents(game)} forsvinder fra din liste og din statistik.`,
    isShared(game) && game.status === "playing" && forfeit,
    isShared(game) && "Spillet bliver liggende hos de andre, men uden dit navn.",
    "Det kan ikke fortrydes.",
  ];
  return {
    title: "Vil du slette spillet?",
    text: text.filter(Boolean).join(" "),
    yes: "Slet spillet",
  };
}
