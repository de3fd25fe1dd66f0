/** Recognising the codes and links that bring a player to another device. */

import { LINK_CODE_LENGTH, RECOVERY_CODE_LENGTH } from "./constants.js";

/**
 * The code in a link to /forbind, or a link's code or a recovery code as typed. Otherwise null.
 * @param {string} typed
 */
export function linkCode(typed) {
  const inLink = typed.match(/\/forbind\/([\w-]+)/i)?.[1];
  if (inLink) return inLink;
  const symbols = typed.replace(/[^\p{L}\d]/gu, "");
  const fits = [LINK_CODE_LENGTH, RECOVERY_CODE_LENGTH].includes(symbols.length);
  return fits && !typed.includes("/") ? symbols : null;
}

/**
 * The page on this site that takes such a code or link, or null if it is neither.
 * @param {string} typed
 */
export function linkingPage(typed) {
  const code = linkCode(typed);
  // In the fragment, so that a recovery code reaches no proxy's log.
  if (code) return `/forbind#${new URLSearchParams({ kode: code })}`;
  return typed.match(/\/overfoer\/\w+/i)?.[0].toLowerCase() ?? null;
}
