/** Follows something on the server over a WebSocket, through restarts, sleep and lost connections. */

import { backOff } from "./api.js";
import { CLOSE_NO_SEAT, CLOSE_PAST_A_LIMIT } from "./constants.js";

const PING_EVERY_MS = 25_000;
const ANSWER_WITHIN_MS = 6000;

/**
 * @typedef {object} SocketHandlers
 * @property {() => string} path Asked for at each attempt to connect.
 * @property {(message: any, reconnected: boolean) => void} onMessage
 * @property {() => void} onGone The server has refused this browser for good.
 * @property {() => void} poll Called between failed attempts: some networks block only WebSockets.
 * @property {() => void} [onOffline] The device has no network at all.
 */

/** The server answers a ping with its latest state, so a ping also catches up. */
export class ReconnectingSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  /** Waits either for an answer or for the next attempt to connect. */
  #timer = 0;
  #pinger = setInterval(() => document.hidden || this.catchUp(), PING_EVERY_MS);
  #listeners = new AbortController();
  #handlers;

  /** @param {SocketHandlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    const { signal } = this.#listeners;
    const wake = () => document.hidden || this.catchUp();
    document.addEventListener("visibilitychange", () => this.catchUp(), { signal });
    addEventListener("pageshow", (event) => event.persisted && wake(), { signal });
    addEventListener("online", wake, { signal });
    addEventListener("offline", () => this.#lost(), { signal });
    this.connect();
  }

  get closed() {
    return this.#listeners.signal.aborted;
  }

  /** Whether the connection was lost, and no message has come since. */
  get failing() {
    return !this.closed && this.#failures > 0;
  }

  /** Opens a connection in place of the present one. */
  connect() {
    this.#hangUp();
    if (this.closed) return;
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.#handlers.path());
    socket.onopen = () => document.hidden && this.catchUp();
    socket.onmessage = ({ data }) => {
      this.#stopWaiting();
      const reconnected = this.#failures > 0;
      this.#failures = 0;
      this.#handlers.onMessage(JSON.parse(data), reconnected);
    };
    socket.onclose = ({ code }) => {
      if (code === CLOSE_PAST_A_LIMIT) this.#failures += 4;
      if (code !== CLOSE_NO_SEAT) return this.#lost();
      this.close();
      this.#handlers.onGone();
    };
    this.#socket = socket;
    this.#expectAnswer();
  }

  /**
   * Asks for the latest state by saying "visible" or "hidden": the player of a hidden page gets
   * alerts. A connection that does not answer is replaced.
   */
  catchUp() {
    if (this.#socket) this.send(document.visibilityState);
    else this.connect();
  }

  /**
   * Sends a message that the server is to answer. False if there is no connection to send it on.
   * @param {string} text
   */
  send(text) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(text);
    this.#expectAnswer();
    return true;
  }

  close() {
    this.#listeners.abort();
    clearInterval(this.#pinger);
    this.#hangUp();
  }

  /** The time counts from the first message that has not been answered. */
  #expectAnswer() {
    this.#timer ||= setTimeout(() => this.#lost(), ANSWER_WITHIN_MS);
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #hangUp() {
    this.#stopWaiting();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #lost() {
    this.#hangUp();
    this.#timer = setTimeout(() => this.connect(), backOff(this.#failures));
    if (!navigator.onLine) this.#handlers.onOffline?.();
    else if (this.#failures > 0) this.#handlers.poll();
    this.#failures++;
  }
}
