/** Keeps the cards that a seat has chosen through a reload, on this device only. */

import { recall, remember } from "../common/storage.js";

/** @import { BackwordView } from "../common/types.js" */

const KEY = "backword-draft";

/** @param {BackwordView} view */
const handOf = ({ id, round, seat }) => `${id} ${round} ${seat}`;

/**
 * @param {BackwordView} view
 * @param {string} word "" forgets it.
 */
export function saveDraft(view, word) {
  remember(KEY, word ? { hand: handOf(view), word } : null);
}

/** @param {BackwordView} view */
export function savedDraft(view) {
  const { hand, word } = recall(KEY, { hand: "", word: "" });
  return hand === handOf(view) ? word : "";
}
