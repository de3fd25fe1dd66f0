/**
 * What this browser remembers. Storage may be full or forbidden, and then nothing is kept.
 *
 * The keys in `PROFILE_KEYS` are a copy of the player's profile, which me.js keeps in sync with
 * the server. Any other key belongs to this device alone.
 */

const PREFIX = "ordspil.";

export const PROFILE_KEYS = [
  "name",
  "sound",
  "zoom",
  "ordkamp.level",
  "ordkamp.board",
  "ordkamp.letter-words",
  "backword-alone",
  "backword-company",
  "backword-options",
  "backword-pace",
  "review.answers",
  "review.common",
  "practice.words",
  "recovery-offer.dismissed",
];

/** Fires "change" when the player changes one of the `PROFILE_KEYS`. */
export const profileChanges = new EventTarget();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    return JSON.parse(readJson(key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets the key.
 */
export function remember(key, value) {
  const json = value === null ? null : JSON.stringify(value);
  if (json === readJson(key)) return;
  writeJson(key, json);
  if (!PROFILE_KEYS.includes(key)) return;
  markUnsaved(key, true);
  profileChanges.dispatchEvent(new Event("change"));
}

export const rememberedName = () => recall("name", "");

/** @param {string} name */
export const rememberName = (name) => remember("name", name.trim());

/**
 * The profile's keys whose values have yet to reach the server.
 * @returns {string[]}
 */
export const unsavedKeys = () => recall("unsaved", []);

/**
 * @param {string} key
 * @param {boolean} isUnsaved
 */
export function markUnsaved(key, isUnsaved) {
  const keys = unsavedKeys().filter((other) => other !== key);
  if (isUnsaved) keys.push(key);
  remember("unsaved", keys.length > 0 ? keys : null);
}

/** @param {string} key */
export function readJson(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * Writes to this browser only.
 * @param {string} key
 * @param {string | null} json
 */
export function writeJson(key, json) {
  try {
    if (json === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, json);
  } catch {
    // Nothing that is kept here is needed to play.
  }
}

export function forgetEverything() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of keys) localStorage.removeItem(key);
  } catch {
    // Storage that is forbidden holds nothing.
  }
}
