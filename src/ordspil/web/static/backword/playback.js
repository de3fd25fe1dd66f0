/** Shows events at a pace that people can follow. The server sends them all at once. */

import { SECONDS_TO_SHOW } from "../common/constants.js";
import { recall } from "../common/storage.js";
import { applyEvent, beforeFirstEvent } from "./shown-game.js";

/** @import { BackwordEvent, BackwordView } from "../common/types.js" */

/** A game's clock allows SECONDS_TO_SHOW for an event. This much of it is left for delays. */
const SLACK = 200;
/** Milliseconds for which each event is shown alone. Reduced motion does not shorten them. */
export const DWELL = Object.fromEntries(
  Object.entries(SECONDS_TO_SHOW).map(([type, seconds]) => [type, seconds * 1000 - SLACK]),
);
const OWN_GUESS_DWELL = 400;
/** A card that is still turning cannot be answered, or a double tap would pass over it. */
const FLIP = 400;
const HURRIED = 0.15;
/** Someone who has missed more events than this is taken straight to the latest. */
const MOST_EVENTS_REPLAYED = 80;
const WITHIN_A_STEP = ["lay", "guess", "vote", "drop", "rejoin"];

export const PACE_KEY = "backword-pace";

export class Playback {
  shown;
  /** @type {BackwordEvent[]} */
  #events = [];
  /** How many of the events have been shown. */
  #count = 0;
  #running = false;
  #flipping = false;
  #hurried = false;
  #lastShownAt = 0;
  #dwell = 0;
  #wake = () => {};
  #seats;
  #onChange;
  #pause;

  /**
   * Starts with all of the view's events shown.
   * @param {BackwordView} view
   * @param {(event?: BackwordEvent) => void} onChange
   * @param {() => Promise<void>} pause Is awaited before each event.
   */
  constructor(view, onChange, pause) {
    this.shown = beforeFirstEvent(view.players.length);
    this.#seats = view.seats;
    this.#onChange = onChange;
    this.#pause = pause;
    this.#events = view.events;
    this.#skipTo(view.events.length);
  }

  /** Whether all that is left to show belongs to the step on the table. */
  get current() {
    const unshown = this.#events.slice(this.#count);
    return !this.#flipping && unshown.every(({ type }) => WITHIN_A_STEP.includes(type));
  }

  /** @param {BackwordEvent[]} events All of the game's, so far. */
  async follow(events) {
    this.#events = events;
    if (events.length - this.#count > MOST_EVENTS_REPLAYED) this.#skipTo(events.length);
    if (this.#running) return;
    this.#running = true;
    while (this.#count < this.#events.length) {
      await this.#waitSinceLast(this.#dwell);
      await this.#pause();
      const event = this.#events[this.#count];
      if (event) await this.#show(event);
    }
    this.#running = this.#hurried = false;
  }

  /** Speeds up until the end of the word, or from there until the next. */
  hurry() {
    this.#hurried = true;
    this.#wake();
  }

  /** @param {BackwordEvent} event */
  async #show(event) {
    this.#skipTo(this.#count + 1);
    const isOwnGuess = event.type === "guess" && this.#seats.includes(event.seat);
    this.#dwell = isOwnGuess ? OWN_GUESS_DWELL : (DWELL[event.type] ?? 0);
    this.#lastShownAt = performance.now();
    if (event.type === "score") this.#hurried = false;
    this.#flipping = event.type === "turn";
    this.#onChange(event);
    if (!this.#flipping) return;
    await this.#waitSinceLast(FLIP);
    this.#flipping = false;
    this.#onChange();
  }

  /** @param {number} count */
  #skipTo(count) {
    while (this.#count < count) applyEvent(this.shown, this.#events[this.#count++]);
  }

  /**
   * Waits until so long after the last event was shown.
   * @param {number} milliseconds
   */
  async #waitSinceLast(milliseconds) {
    const pace = this.#hurried ? HURRIED : recall(PACE_KEY, 1);
    const left = this.#lastShownAt + milliseconds * pace - performance.now();
    if (left <= 0 || document.hidden) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, left);
    });
  }
}
