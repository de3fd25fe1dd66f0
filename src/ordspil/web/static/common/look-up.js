/** Opens the word cards, whose code is fetched only when it is first needed. */

import { el } from "./dom.js";
import { toast } from "./notify.js";

/** @param {string[]} words */
export function lookUp(words) {
  import("./word-card.js").then(
    ({ showWords }) => showWords(words),
    () => toast("Ordbogen kunne ikke hentes.", "error"),
  );
}

/**
 * Why a move was refused, and a button that suggests any word but a name or an abbreviation.
 * @param {Omit<import("./types.js").Refused, "reason">} refusal
 */
export function refusalWithSuggestion({ message, details }) {
  const refused = Array.isArray(details.words) ? details.words : [];
  const words = refused.filter((word) => !Object.hasOwn(details.why_not ?? {}, word));
  if (words.length === 0) return [message];
  const label = words.length > 1 ? "Foreslå ordene" : "Foreslå ordet";
  return [message, " ", el("button", { type: "button", onclick: () => lookUp(words) }, label)];
}
