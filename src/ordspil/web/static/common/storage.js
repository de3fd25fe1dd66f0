/** What this browser remembers. Storage may be full or forbidden, and then nothing is kept. */

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    return JSON.parse(localStorage.getItem(`ordspil.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets the key.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`ordspil.${key}`);
    else localStorage.setItem(`ordspil.${key}`, JSON.stringify(value));
  } catch {
    // Nothing that is kept here is needed to play.
  }
}

export const rememberedName = () => recall("name", "");

/** @param {string} name */
export const rememberName = (name) => remember("name", name.trim());

export function forgetEverything() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith("ordspil."));
    for (const key of keys) localStorage.removeItem(key);
  } catch {
    // Storage that is forbidden holds nothing.
  }
}
