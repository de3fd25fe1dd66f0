/** The client for the server's JSON API. */

import { setOffline } from "./notify.js";

const TIMEOUT_MS = 15_000;

/** A request that did not succeed. Its message is Danish and fit to show. */
export class ApiError extends Error {
  /**
   * @param {number} status 0 when the server could not be reached.
   * @param {{reason?: string, message?: string, details?: Record<string, any>}} body
   */
  constructor(status, body) {
    super(body.message ?? "Der er ingen forbindelse til serveren. Prøv igen om lidt.");
    this.status = status;
    this.reason = body.reason ?? "unreachable";
    this.details = body.details ?? {};
  }

  /** Whether the same request may well succeed later. */
  get temporary() {
    return this.status === 0 || this.status > 500;
  }
}

/**
 * Sends one request and gives its JSON reply, or throws an ApiError.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] Sent as JSON, unless it is a file.
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  let status = 0;
  let refusal = {};
  const isJson = body !== undefined && !(body instanceof Blob);
  try {
    const response = await fetch(path, {
      method,
      headers: isJson ? { "Content-Type": "application/json" } : {},
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.ok) return response.status === 204 ? null : await response.json();
    status = response.status;
    refusal = await response.json();
  } catch {
    // No answer, or a proxy's page in place of ours: the default message fits both.
  }
  throw new ApiError(status, refusal);
}

/** @param {string} path */
export const get = (path) => request("GET", path);

/**
 * @param {string} path
 * @param {unknown} [body]
 */
export const post = (path, body = {}) => request("POST", path, body);

/**
 * The address of a game or of something under it, as seen from a seat.
 * @param {string} id
 * @param {string} [tail] Such as "/hint".
 * @param {number | null} [seat]
 */
export function gamePath(id, tail = "", seat = null) {
  return `/api/games/${encodeURIComponent(id)}${tail}${seat === null ? "" : `?seat=${seat}`}`;
}

/**
 * Repeats a request that is safe to repeat until the server answers it, saying so meanwhile.
 * @template T
 * @param {() => Promise<T>} send
 * @returns {Promise<T>}
 */
export async function withRetries(send) {
  try {
    for (let attempt = 0; ; attempt++) {
      try {
        return await send();
      } catch (error) {
        if (!(error instanceof ApiError && error.temporary)) throw error;
        setOffline(send, attempt > 0);
        await new Promise((resolve) => setTimeout(resolve, backOff(attempt)));
      }
    }
  } finally {
    setOffline(send, false);
  }
}

/**
 * Answers the view's step and gives the new view. Every retry has the same key, so it counts once.
 * @param {{id: string, step: number, seat: number | null}} view
 * @param {object} action
 * @param {number | null} [seat]
 */
export function act(view, action, seat = view.seat) {
  const body = { key: newKey(), step: view.step, seat: seat ?? undefined, action };
  return withRetries(() => post(gamePath(view.id, "/actions"), body));
}

/**
 * Milliseconds to wait before another try, with jitter so that pages do not all retry at once.
 * @param {number} attempt
 */
export function backOff(attempt) {
  return Math.min(300 * 2 ** attempt, 4000) * (0.75 + Math.random() / 2);
}

/** crypto.randomUUID is missing on plain http. */
function newKey() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("-");
}
