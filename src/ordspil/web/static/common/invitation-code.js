/** Finds the invitation's code in what a person typed or pasted. */

import { ALL_GAMES } from "./games.js";

const IN_LINK = new RegExp(`/(?:deltag|${ALL_GAMES.join("|")})/([^/?#\\s]*)`, "i");
const GAME_ID = /^[\da-f]{24}$/i;
const LONGEST = 40;

/** @param {string} typed A code, a game's id, or a link that holds either. */
export function readCode(typed) {
  const code = (typed.match(IN_LINK)?.[1] ?? typed).replace(/[^\p{L}\d]/gu, "").slice(0, LONGEST);
  // The field asks a phone for capitals, and an id has none.
  return GAME_ID.test(code) ? code.toLowerCase() : code;
}
