/** What waits for the player, kept live: turns, challenges and unread messages. */

import { ApiError, get } from "./api.js";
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
/** @type {ReconnectingSocket | undefined} */
let socket;

/**
 * Calls back with the inbox: at once if it is known, and after each change to a game with others.
 * @param {(inbox: Inbox) => void} listener
 * @returns {() => void} Stops the calls.
 */
export function onInbox(listener) {
  listeners.add(listener);
  if (latest) listener(latest);
  return () => listeners.delete(listener);
}

/** Opens the page's one socket for the inbox. A page calls it when it shows a table of people. */
export function followInbox() {
  socket ??= new ReconnectingSocket({
    path: () => "/api/me/live",
    onMessage: publish,
    onGone: forgetPlayer,
    poll,
  });
}

/** The device has been removed, or the player's data deleted. */
function forgetPlayer() {
  forgetEverything();
  publish(EMPTY);
}

/** @param {Inbox} inbox */
function publish(inbox) {
  latest = inbox;
  showOnAppIcon(inbox.count);
  for (const listener of listeners) listener(inbox);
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
