/** The client for the server's JSON API. */

import { setOffline } from "./notify.js";

/** @import { ForGame, GameRoute, GameTail, Input, Method, Reply, Route } from "./routes.js" */

const TIMEOUT_MS = 15_000;

/** A request that did not succeed. Its message is Danish and fit to show. */
export class ApiError extends Error {
  /**
   * @param {number} status 0 when the server could not be reached.
   * @param {Partial<import("./types.js").Refused>} body
   * @param {number} [retryAfterMs] How long the server asks to be left alone.
   */
  constructor(status, body, retryAfterMs = 0) {
    super(body.message ?? "Der er ingen forbindelse til serveren. Prøv igen om lidt.");
    this.status = status;
    this.retryAfterMs = retryAfterMs;
    this.reason = body.reason ?? "unreachable";
    this.details = body.details ?? {};
  }

  /** Whether the same request may well succeed later. */
  get temporary() {
    return this.status === 0 || this.status > 500;
  }
}

/**
 * A route with its parameters filled in. Those that its path does not name go in the query.
 * @param {string} route Such as "/api/invites/{code}".
 * @param {Record<string, unknown>} parameters Null and undefined are left out.
 */
export function address(route, parameters) {
  const path = route.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(`${parameters[name]}`));
  const query = Object.entries(parameters)
    .filter(([name]) => !route.includes(`{${name}}`))
    .flatMap(([name, values]) => [values ?? []].flat().map((value) => [name, `${value}`]));
  return query.length > 0 ? `${path}?${new URLSearchParams(query)}` : path;
}

/**
 * The address of something under a game, for a link or a socket.
 * @param {string} id
 * @param {string} tail Such as "/qr".
 * @param {number | null} [seat]
 */
export function gamePath(id, tail, seat) {
  return address(`/api/games/{id}${tail}`, { id, seat });
}

/**
 * Sends one request and gives its JSON reply, or throws an ApiError.
 * @param {Method} method
 * @param {string} route
 * @param {any} [input] The parameters, and a `body` that is sent as JSON unless it is a file.
 * @returns {Promise<any>}
 */
async function send(
  method,
  route,
  { body = method === "post" ? {} : undefined, ...parameters } = {},
) {
  let status = 0;
  let refusal = {};
  let retryAfterMs = 0;
  const isJson = body !== undefined && !(body instanceof Blob);
  try {
    const response = await fetch(address(route, parameters), {
      method: method.toUpperCase(),
      headers: isJson ? { "Content-Type": "application/json" } : {},
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.ok) return response.status === 204 ? null : await response.json();
    status = response.status;
    retryAfterMs = 1000 * Number(response.headers.get("Retry-After")) || 0;
    refusal = await response.json();
  } catch {
    // No answer, or a proxy's page in place of ours: the default message fits both.
  }
  throw new ApiError(status, refusal, retryAfterMs);
}

/** @type {<M extends Method, R extends Route<M>>(method: M, route: R, input?: Input<M, R>) => Promise<Reply<M, R>>} */
export const request = send;

/** @type {<R extends Route<"get">>(route: R, input?: Input<"get", R>) => Promise<Reply<"get", R>>} */
export const get = (route, input) => send("get", route, input);

/** @type {<R extends Route<"post">>(route: R, input?: Input<"post", R>) => Promise<Reply<"post", R>>} */
export const post = (route, input) => send("post", route, input);

/**
 * A request about one game. A view or a hint comes back with that game's own type.
 * @template {string} Game
 * @template {Method} M
 * @template {GameTail<M>} Tail
 * @param {{id: string, game: Game}} game
 * @param {M} method
 * @param {Tail} tail
 * @param {Omit<Input<M, GameRoute<Tail>>, "game_id">} [input]
 * @returns {Promise<ForGame<Reply<M, GameRoute<Tail>>, Game>>}
 */
export function gameRequest({ id }, method, tail, input) {
  return send(method, `/api/games/{game_id}${tail}`, { ...input, game_id: id });
}

/**
 * Repeats a request that is safe to repeat until the server answers it, saying so meanwhile.
 * @template T
 * @param {() => Promise<T>} makeRequest
 * @returns {Promise<T>}
 */
export async function withRetries(makeRequest) {
  try {
    for (let attempt = 0; ; attempt++) {
      try {
        return await makeRequest();
      } catch (error) {
        if (!(error instanceof ApiError && error.temporary)) throw error;
        setOffline(makeRequest, attempt > 0, error.reason !== "unreachable");
        await new Promise((resolve) => setTimeout(resolve, error.retryAfterMs + backOff(attempt)));
      }
    }
  } finally {
    setOffline(makeRequest, false);
  }
}

/**
 * Answers the view's step and gives the new view. Every retry has the same key, so it counts once.
 * @template {string} Game
 * @param {{id: string, game: Game, step: number, seat: number | null, events: unknown[]}} view
 * @param {Record<string, unknown>} action
 * @param {number | null} [seat]
 */
export async function act(view, action, seat = view.seat) {
  const body = { key: newKey(), step: view.step, seat: seat ?? undefined, action };
  const input = { body, events_from: view.events.length };
  const reply = await withRetries(() => gameRequest(view, "post", "/actions", input));
  return withEarlierEvents(reply, view.events);
}

/**
 * The whole view, from one that leaves out its first events.
 * @template {{events: unknown[], events_from?: number}} View
 * @param {View} view
 * @param {unknown[]} known At least those that are left out.
 * @returns {View}
 */
export function withEarlierEvents(view, known) {
  const events = [...known.slice(0, view.events_from ?? 0), ...view.events];
  return { ...view, events, events_from: 0 };
}

/**
 * Milliseconds to wait before another try, with jitter so that pages do not all retry at once.
 * @param {number} attempt
 */
export function backOff(attempt) {
  return Math.min(300 * 2 ** attempt, 4000) * (0.75 + Math.random() / 2);
}

/** An idempotency key. crypto.randomUUID is missing on plain http. */
export function newKey() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("-");
}
