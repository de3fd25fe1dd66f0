/** What waits for the player, kept live: turns, challenges and unread messages. */

import { ApiError, address, get } from "./api.js";
import { whoAmI } from "./me.js";
import { showError } from "./notify.js";
import { ReconnectingSocket } from "./socket.js";
import { forgetEverything } from "./storage.js";

/** @import { Inbox } from "./types.js" */

/** @type {Inbox} */
const EMPTY = { count: 0, turns: [], challenges: 0, unread: {} };

/** @type {Set<(inbox: Inbox) => void>} */
const listeners = new Set();
/** @type {Inbox | undefined} */
let latest;
/**
 * The server leaves the page's own game out, so that a move there costs it no new inbox.
 * @type {{id: string, game: Inbox["turns"][number]["game"], isOwnTurn: boolean} | undefined}
 */
let ownGame;
/** @type {ReconnectingSocket | undefined} */
let socket;

/**
 * Calls back with the inbox: at once if it is known, and after each change to a game with others.
 * @param {(inbox: Inbox) => void} listener
 * @returns {() => void} Stops the calls.
 */
export function onInbox(listener) {
  listeners.add(listener);
  if (latest) listener(withOwnGame(latest));
  return () => listeners.delete(listener);
}

/** Opens the page's one socket for the inbox. A page calls it when it shows a table of people. */
export function followInbox() {
  socket ??= new ReconnectingSocket({
    path: () => address("/api/me/live", { without: ownGame?.id }),
    onMessage: publish,
    onGone: forgetPlayer,
    poll,
  });
}

/**
 * For each view of the game that the page shows.
 * @param {Inbox["turns"][number]} view
 * @param {boolean} isOwnTurn Whether other people wait for the player there.
 */
export function showOwnGame({ id, game }, isOwnTurn) {
  const before = ownGame;
  ownGame = { id, game, isOwnTurn };
  if (id !== before?.id) socket?.connect();
  if (latest && isOwnTurn !== before?.isOwnTurn) publish(latest);
}

/** @param {Inbox} inbox */
function withOwnGame(inbox) {
  const turns = inbox.turns.filter(({ id }) => id !== ownGame?.id);
  if (ownGame?.isOwnTurn) turns.push({ id: ownGame.id, game: ownGame.game });
  return { ...inbox, turns, count: turns.length + inbox.challenges };
}

/** The device has been removed, or the player's data deleted. */
function forgetPlayer() {
  forgetEverything();
  ownGame = undefined;
  publish(EMPTY);
}

/** @param {Inbox} inbox */
function publish(inbox) {
  latest = inbox;
  const whole = withOwnGame(inbox);
  showOnAppIcon(whole.count);
  for (const listener of listeners) listener(whole);
}

/** @param {number} count */
function showOnAppIcon(count) {
  // An iPhone refuses until alerts are allowed.
  navigator.setAppBadge?.(count).catch(() => {});
}

async function poll() {
  if (document.hidden) return;
  try {
    const inbox = await get("/api/me/inbox");
    if (socket?.failing) publish(inbox);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
}

whoAmI().then((me) => (me.has_company ? followInbox() : showOnAppIcon(0)), showError);
