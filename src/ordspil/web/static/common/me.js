/** The player who uses this browser. */

import { get, withRetries } from "./api.js";

/** @import { Me } from "./types.js" */

/** @type {Promise<Me> | undefined} */
let asked;

/**
 * The page's one `GET /api/me`, which gives a new browser its cookie. Await it before any other
 * request that makes a cookie: two first requests at once would each get their own.
 */
export function whoAmI() {
  asked ??= withRetries(() => get("/api/me"));
  return asked;
}
