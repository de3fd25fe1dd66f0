/** Opens the word cards, whose code is fetched only when it is first needed. */

import { toast } from "../common/notify.js";

/** @param {string[]} words */
export function lookUp(words) {
  import("../common/word-card.js").then(
    ({ showWords }) => showWords(words),
    () => toast("Ordbogen kunne ikke hentes.", "error"),
  );
}
