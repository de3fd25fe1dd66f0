/** Previews go over the game's socket, where they cost the server least, or else over HTTP. */

import { ApiError, gameRequest } from "./api.js";

/** @typedef {{ask: number, status: number, body: any}} Answer */

const SOCKET_PATIENCE_MS = 1500;

/** @type {Map<number, (answer: Answer | null) => void>} */
const waiting = new Map();
let asked = 0;
/** @type {((text: string) => boolean) | undefined} */
let sendOverSocket;

/**
 * What a move would give. Throws an ApiError.
 * @param {{id: string, game: string, version: number, seat: number | null}} view
 * @param {object} draft
 * @returns {Promise<import("./types.js").Preview>}
 */
export async function preview(view, draft) {
  const { seat, version } = view;
  const answer = await askOverSocket({ seat, version, preview: draft });
  if (!answer) return gameRequest(view, "post", "/preview", { seat, body: draft });
  if (answer.status !== 200) throw new ApiError(answer.status, answer.body);
  return answer.body;
}

/** @param {(text: string) => boolean} send On the page's game. False if there is no connection. */
export function sendPreviewsWith(send) {
  sendOverSocket = send;
}

/** @param {Answer} answer */
export function takeAnswer(answer) {
  waiting.get(answer.ask)?.(answer);
}

/**
 * @param {object} message
 * @returns {Promise<Answer | null>} Null if no answer comes in time.
 */
async function askOverSocket(message) {
  const ask = ++asked;
  if (!sendOverSocket?.(JSON.stringify({ ask, ...message }))) return null;
  return new Promise((resolve) => {
    waiting.set(ask, resolve);
    setTimeout(resolve, SOCKET_PATIENCE_MS, null);
  }).finally(() => waiting.delete(ask));
}
