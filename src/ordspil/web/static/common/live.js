/** Follows one game live, and says when the connection to it is lost. */

import { closeAlerts } from "./alerts.js";
import { ApiError, gamePath, get } from "./api.js";
import { setOffline } from "./notify.js";
import { reloadIfStale } from "./release.js";
import { ReconnectingSocket } from "./socket.js";

/** @template {import("./types.js").View} View */
export class LiveGame {
  #socket;
  #version = -1;
  #closeAlerts = () => closeAlerts(this.#id);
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
    this.#socket = new ReconnectingSocket({
      path: () => gamePath(id, "/live", this.#seat),
      onMessage: (view, reconnected) => {
        if (reconnected) reloadIfStale();
        setOffline(this, false);
        this.offer(view, true);
      },
      onGone: () => this.#gone(),
      onOffline: () => setOffline(this, true),
      poll: () => this.#poll(),
    });
    document.addEventListener("visibilitychange", this.#closeAlerts);
    this.#closeAlerts();
  }

  /**
   * Passes on a view that came as a reply, unless a newer one has been seen.
   * @param {View} view
   */
  offer(view, pushed = false) {
    if (this.#socket.closed || view.version < this.#version) return;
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
    this.#socket.connect();
  }

  /** Asks for the current view. */
  catchUp() {
    this.#socket.catchUp();
  }

  close() {
    this.#socket.close();
    document.removeEventListener("visibilitychange", this.#closeAlerts);
    setOffline(this, false);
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
      if (!this.#socket.failing) return;
      if (error.status === 404) this.#gone();
      else setOffline(this, true);
    }
  }

  #gone() {
    this.close();
    this.#onGone();
  }
}
