/** Follows one game live, and says when the connection to it is lost. */

import { closeAlerts } from "./alerts.js";
import { ApiError, address, get, withEarlierEvents } from "./api.js";
import { setOffline } from "./notify.js";
import { sendPreviewsWith, takeAnswer } from "./previews.js";
import { reloadIfStale } from "./release.js";
import { ReconnectingSocket } from "./socket.js";

/**
 * Called with the reactions that come at the page's table.
 * @type {Set<(reactions: {seat: number, face: any}[]) => void>}
 */
export const reactionListeners = new Set();

/** @template {import("./types.js").View} View */
export class LiveGame {
  #socket;
  #version = -1;
  /**
   * The events that the socket has brought, or a poll in its place. It is sent only later ones.
   * @type {unknown[]}
   */
  #events = [];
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
      path: () => address("/api/games/{game_id}/live", { ...this.#query, with_reactions: true }),
      onMessage: (message, reconnected) => {
        if (reconnected) reloadIfStale();
        setOffline(this, false);
        if ("ask" in message) takeAnswer(message);
        else if ("reactions" in message)
          for (const hear of reactionListeners) hear(message.reactions);
        else if (message.events_from > this.#events.length)
          this.#socket.connect(); // Some are lost.
        else this.offer(this.#whole(message), true);
      },
      onGone: () => this.#gone(),
      onOffline: () => setOffline(this, true),
      poll: () => this.#poll(),
    });
    sendPreviewsWith((text) => this.#socket.send(text));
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

  get #query() {
    return { game_id: this.#id, seat: this.#seat, events_from: this.#events.length };
  }

  /** @param {View} partial It may be older than one that has been seen. */
  #whole(partial) {
    const view = withEarlierEvents(partial, this.#events);
    if (view.events.length > this.#events.length) this.#events = view.events;
    return view;
  }

  /** Some networks let plain requests through and no WebSocket. The game goes on there too. */
  async #poll() {
    const seat = this.#seat;
    try {
      const view = await get("/api/games/{game_id}", this.#query);
      setOffline(this, false);
      if (seat === this.#seat) this.offer(this.#whole(/** @type {View} */ (view)));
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
