/** Keeps the order of the rack and the laid tiles over a reload, for the latest games. */

import { recall, remember } from "../common/storage.js";

/** @import { Piece } from "./draft.js" */

const KEPT = 30;

/** @returns {[string, Piece[]][]} */
const all = () => recall("ordkamp.drafts", []);

/** @param {string} key */
export const loadDraft = (key) => new Map(all()).get(key) ?? [];

/**
 * @param {string} key
 * @param {Piece[]} pieces
 */
export function saveDraft(key, pieces) {
  const others = all().filter(([other]) => other !== key);
  remember("ordkamp.drafts", [[key, pieces], ...others].slice(0, KEPT));
}
