/** One game in a list: against whom, how it stands, and where it leads. */

import { gameRequest } from "../common/api.js";
import { plural } from "../common/danish.js";
import { openDialog } from "../common/dialog.js";
import { el, icon, spoken } from "../common/dom.js";
import { emblem, GAMES, gamePage } from "../common/games.js";
import { invitationPanel } from "../common/invitation.js";
import { toast } from "../common/notify.js";
import { opponents, outcome, score, turn } from "../common/summary-texts.js";
import { actionButton, iconButton } from "./actions.js";
import { deleteGame } from "./delete-game.js";
import { expectsGuest, secondsLeft } from "./groups.js";
import { ago, heading, invitationState, isShort, lastMove, timeLeft } from "./wording.js";

/** @import { ListedGame } from "../common/types.js" */

/**
 * @param {ListedGame} game
 * @param {number} unread Messages.
 */
export function gameRow(game, unread) {
  const { name: gameName, hasReview } = GAMES[game.game];
  const name = `${gameName} ${opponents(game)}`;
  const [standing, tone] = standingOf(game);
  const review = { href: `/gennemgang/${game.id}`, "aria-label": `Gennemgang af ${name}` };
  const isInvitation = game.status === "waiting";
  return el(
    "li",
    { class: `row game-row ${tone}`, "data-id": game.id },
    emblem(game.game),
    el(
      "p",
      { class: "row-head" },
      el("a", { class: "row-name", href: gamePage(game), "aria-label": name }, heading(game)),
      unread > 0 && unreadMark(unread),
      !isInvitation && el("span", { class: "game-score" }, score(game)),
    ),
    el("p", { class: "standing" }, tone === "won" && icon("trophy"), standing),
    el(
      "p",
      { class: "row-foot" },
      el("span", {}, gameName),
      timing(game),
      game.status === "over" && hasReview && el("a", review, "Gennemgang"),
    ),
    el(
      "div",
      { class: "row-end" },
      isInvitation &&
        expectsGuest(game) &&
        actionButton("Del", `Del ${name}`, () => shareInvitation(game), "small"),
      iconButton("trash", `Slet ${name}`, () => deleteGame(game)),
    ),
  );
}

/** @param {number} count */
export function unreadMark(count) {
  return el(
    "span",
    { class: "unread-mark" },
    icon("message"),
    el("span", { "aria-hidden": true }, count),
    spoken(plural(count, "ulæst besked", "ulæste beskeder")),
  );
}

/**
 * @param {ListedGame} game
 * @returns {[string, string]} The text, and a class.
 */
function standingOf(game) {
  if (game.status === "over") return outcome(game);
  if (game.status === "waiting") return [invitationState(game), ""];
  const [whose, tone] = turn(game);
  return [lastMove(game) ?? whose, tone];
}

/** @param {ListedGame} game */
function timing(game) {
  const seconds = secondsLeft(game);
  if (seconds === null) return el("time", { datetime: game.updated }, ago(game.updated));
  if (!isShort(seconds)) return el("span", {}, timeLeft(seconds));
  return el("strong", { class: "short-of-time" }, icon("clock"), timeLeft(seconds));
}

/** @param {ListedGame} game */
async function shareInvitation(game) {
  const view = await gameRequest(game, "get", "");
  if (!view.invite) return toast("Spillet er lige begyndt.");
  const panel = invitationPanel(view, `Skal vi spille ${GAMES[game.game].name}?`);
  await openDialog({ title: "Del invitationen", content: () => [panel] });
}
