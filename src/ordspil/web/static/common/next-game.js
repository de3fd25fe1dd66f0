/** "Næste spil": a link to the game that has waited the longest for the player. */

import { el, icon, setAttribute } from "./dom.js";
import { gamePage } from "./games.js";
import { onInbox } from "./inbox.js";

/** @type {string | undefined} */
let href;

/**
 * Keeps every `.next-game` link on the page current. Without an address, one is not displayed.
 * @param {string} id The game that the page shows.
 */
export function followNextGame(id) {
  onInbox(({ turns }) => {
    const next = turns.find((waiting) => waiting.id !== id);
    href = next && gamePage(next);
    for (const link of document.querySelectorAll(".next-game")) setAttribute(link, "href", href);
  });
}

export const nextGameLink = () =>
  el("a", { class: "button next-game", href }, "Næste spil", icon("right"));
