/** "Næste spil": a link to the game that has waited the longest for the player. */

import { el, icon } from "./dom.js";
import { gamePage } from "./games.js";
import { onInbox } from "./inbox.js";

/** @type {string | undefined} */
let href;

/**
 * Keeps every `.next-game` link on the page current. It is displayed only while a game waits.
 * @param {string} id The game that the page shows.
 */
export function followNextGame(id) {
  onInbox(({ turns }) => {
    const next = turns.find((waiting) => waiting.id !== id);
    href = next && gamePage(next);
    for (const link of document.querySelectorAll(".next-game")) update(link);
  });
}

export const nextGameLink = () =>
  update(el("a", { class: "button next-game" }, "Næste spil", icon("right")));

/** @param {Element} link */
function update(link) {
  link.setAttribute("href", href ?? "/spil");
  link.classList.toggle("waiting", href !== undefined);
  return link;
}
