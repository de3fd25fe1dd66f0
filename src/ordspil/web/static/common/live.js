/** Follows one game over a WebSocket, through restarts, sleep and lost connections. */

import { closeAlerts } from "./alerts.js";
import { ApiError, backOff, gamePath, get } from "./api.js";
import { CLOSE_NO_SEAT, CLOSE_PAST_A_LIMIT } from "./constants.js";
import { setOffline } from "./notify.js";
import { reloadIfStale } from "./release.js";

const PING_EVERY_MS = 25_000;
const ANSWER_WITHIN_MS = 6000;

/** @template {import("./types.js").View} View */
export class LiveGame {
  /** @type {WebSocket | null} */
  #socket = null;
  #version = -1;
  #failures = 0;
  /** Waits either for an answer or for the next attempt to connect. */
  #timer = 0;
  #pinger = setInterval(() => document.hidden || this.catchUp(), PING_EVERY_MS);
  #listeners = new AbortController();
  #id;
  #seat;
  #onView;
  #onGone;

  /**
   * @param {string} id
   * @param {object} options
   * @param {number | null} [options.seat] For a browser that holds several.
   * @param {(view: View, pushed: boolean) => void} options.onView Never gets an older view than the last.
   * @param {() => void} options.onGone This browser has no seat in the game any more.
   */
  constructor(id, { seat = null, onView, onGone }) {
    this.#id = id;
    this.#seat = seat;
    this.#onView = onView;
    this.#onGone = onGone;
    const { signal } = this.#listeners;
    const wake = () => document.hidden || this.catchUp();
    document.addEventListener("visibilitychange", () => this.catchUp(), { signal });
    document.addEventListener("visibilitychange", () => closeAlerts(id), { signal });
    closeAlerts(id);
    addEventListener("pageshow", (event) => event.persisted && wake(), { signal });
    addEventListener("online", wake, { signal });
    addEventListener("offline", () => this.#lost(), { signal });
    this.#connect();
  }

  /**
   * Passes on a view that came as a reply, unless a newer one has been seen.
   * @param {View} view
   */
  offer(view, pushed = false) {
    if (this.#listeners.signal.aborted || view.version < this.#version) return;
    this.#version = view.version;
    this.#onView(view, pushed);
  }

  /**
   * Follows the game from another of this browser's seats, or from none.
   * @param {number | null} seat
   */
  watchSeat(seat) {
    if (seat === this.#seat) return;
    this.#seat = seat;
    this.#connect();
  }

  /**
   * Asks for the current view by saying "visible" or "hidden": the player of a hidden page gets
   * alerts. A link that does not answer is replaced.
   */
  catchUp() {
    if (!this.#socket) this.#connect();
    else if (this.#socket.readyState === WebSocket.OPEN) {
      this.#socket.send(document.visibilityState);
      this.#expectAnswer();
    }
  }

  close() {
    this.#listeners.abort();
    clearInterval(this.#pinger);
    this.#hangUp();
    setOffline(this, false);
  }

  #connect() {
    this.#hangUp();
    if (this.#listeners.signal.aborted) return;
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(origin + gamePath(this.#id, "/live", this.#seat));
    socket.onopen = () => document.hidden && this.catchUp();
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#timer);
      if (this.#failures > 0) reloadIfStale();
      this.#failures = 0;
      setOffline(this, false);
      this.offer(JSON.parse(data), true);
    };
    socket.onclose = ({ code }) => {
      if (code === CLOSE_PAST_A_LIMIT) this.#failures += 4;
      if (code === CLOSE_NO_SEAT) this.#gone();
      else this.#lost();
    };
    this.#socket = socket;
    this.#expectAnswer();
  }

  #expectAnswer() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), ANSWER_WITHIN_MS);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #lost() {
    this.#hangUp();
    this.#timer = setTimeout(() => this.#connect(), backOff(this.#failures));
    if (!navigator.onLine) setOffline(this, true);
    else if (this.#failures > 0) this.#poll();
    this.#failures++;
  }

  /** Some networks let plain requests through and no WebSocket. The game goes on there too. */
  async #poll() {
    const seat = this.#seat;
    try {
      const view = await get("/api/games/{game_id}", { game_id: this.#id, seat });
      setOffline(this, false);
      if (seat === this.#seat) this.offer(/** @type {View} */ (view));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (this.#listeners.signal.aborted || this.#failures === 0) return;
      if (error.status === 404) this.#gone();
      else setOffline(this, true);
    }
  }

  #gone() {
    this.close();
    this.#onGone();
  }
}
