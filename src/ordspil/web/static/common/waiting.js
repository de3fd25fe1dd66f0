/** The header's link to Mine spil, with how much waits there. */

import { listOf, plural } from "./danish.js";
import { byId } from "./dom.js";

/** @import { Inbox } from "./types.js" */

const LARGEST_COUNT = 99;

/**
 * "din tur i 2 spil og 1 ulæst besked", or "" if nothing waits.
 * @param {Inbox} inbox
 */
export function whatWaits({ turns, challenges, unread }) {
  const messages = Object.values(unread).reduce((sum, count) => sum + count, 0);
  const parts = [
    turns.length > 0 && `din tur i ${turns.length} spil`,
    challenges > 0 && plural(challenges, "udfordring", "udfordringer"),
    messages > 0 && plural(messages, "ulæst besked", "ulæste beskeder"),
  ];
  return listOf(parts.filter((part) => part !== false));
}

/** @param {Inbox} inbox */
export function showWaiting(inbox) {
  const [link, count, waits] = [byId("my-games"), byId("waiting-count"), whatWaits(inbox)];
  byId("waiting-text").textContent = link.title = waits ? `Mine spil: ${waits}` : "Mine spil";
  count.hidden = inbox.count === 0;
  count.textContent = inbox.count > LARGEST_COUNT ? `${LARGEST_COUNT}+` : `${inbox.count}`;
  byId("waiting-messages").hidden = Object.keys(inbox.unread).length === 0;
}
