/** What a table has only when people play it from different browsers: the chat, and alerts. */

import { offerAlerts } from "./alerts.js";
import { followInbox, showOwnGame } from "./inbox.js";

/** @import { Chat } from "./chat.js" */
/** @typedef {Pick<import("./types.js").TableView, "id" | "game" | "players" | "seats">} Seating */

/** @type {Promise<Chat | undefined> | undefined} */
let chat;

/**
 * Whether a person in another browser sits at the table.
 * @param {Seating} view
 */
export const hasCompany = ({ players }) =>
  players.some(({ kind, here, left }) => kind === "person" && !here && !left);

/** @param {Seating} view */
const expectsCompany = (view) =>
  hasCompany(view) || view.players.some(({ kind }) => kind === "open");

/**
 * For each view of the page's game.
 * @param {import("./types.js").View} view
 * @param {HTMLElement} slot Where the chat's button goes.
 */
export async function showCompany(view, slot) {
  const isAsked = view.seats.some((seat) => view.waiting_for.includes(seat));
  showOwnGame(view, isAsked && view.status === "playing" && hasCompany(view));
  if (expectsCompany(view)) followInbox();
  if (hasCompany(view)) chat ??= loadChat(view);
  (await chat)?.show(view, hasCompany(view) ? slot : null);
}

/**
 * For after each of the player's own moves.
 * @param {Seating} view
 */
export function afterMove(view) {
  if (expectsCompany(view)) offerAlerts();
}

/** @param {Seating} view */
function loadChat(view) {
  return import("./chat.js").then(
    ({ Chat }) => Chat.load(view),
    // The connection is lost. The next view tries again.
    () => (chat = undefined),
  );
}
