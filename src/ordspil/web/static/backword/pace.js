/** A paced game's count, for a phone or a shared screen. No card turns unless a page asks. */

import { ApiError, gameRequest, withEarlierEvents } from "../common/api.js";
import { TYPING_SECONDS } from "../common/constants.js";

/** @import { BackwordView } from "../common/types.js" */
/** @typedef {Pick<import("./types.js").DrawContext, "view" | "viewedAt">} Viewed */

const ASK_AGAIN_MS = 1000;
/** Leaves a typist five seconds or more between two keys. */
const RENEW_HOLD_MS = (TYPING_SECONDS - 5) * 1000;

/** @param {Viewed} viewed */
export const elapsed = ({ viewedAt }) => (performance.now() - viewedAt) / 1000;

/**
 * Null if no clock runs.
 * @param {Viewed} viewed
 */
export function secondsLeft(viewed) {
  const { seconds_left } = viewed.view;
  return seconds_left === null ? null : Math.max(0, seconds_left - elapsed(viewed));
}

/**
 * The seats that are typing a guess.
 * @param {Viewed} viewed
 */
export function typists(viewed) {
  const { waiting_for, players } = viewed.view;
  return waiting_for.filter((seat) => (players[seat].typing_for ?? 0) > elapsed(viewed));
}

/**
 * "Anna har sat spillet på pause".
 * @param {number[]} seats The view's `paused_by`.
 * @param {import("./names.js").Names} names
 */
export function describePause(seats, names) {
  if (seats.length === 0) return "Spillet er sat på pause fra storskærmen";
  const who = seats.length === 1 ? names.subject(seats[0]) : names.object(...seats);
  return `${who} har sat spillet på pause`;
}

/**
 * Gives the new view.
 * @param {BackwordView} view
 * @param {boolean} paused
 */
export const setPaused = (view, paused) => gameRequest(view, paused ? "put" : "delete", "/pause");

export class Pacer {
  #askedAt = -Infinity;
  #held = { step: 0, at: 0 };
  #offer;

  /** @param {(view: BackwordView) => void} offer Takes a view that came as a reply. */
  constructor(offer) {
    this.#offer = offer;
  }

  /**
   * Asks for the next card once the count has run out. Call it several times a second.
   * @param {Viewed} viewed
   */
  tick(viewed) {
    const { view } = viewed;
    if (!isPaced(view) || secondsLeft(viewed) !== 0 || document.hidden) return;
    if (performance.now() - this.#askedAt < ASK_AGAIN_MS) return;
    this.#askedAt = performance.now();
    this.#send(view, "/next");
  }

  /**
   * Holds the count up. Call it for every key.
   * @param {BackwordView} view
   */
  typing(view) {
    const isHeld = view.players.some(({ here, typing_for }) => here && typing_for !== null);
    const { step, at } = this.#held;
    const renewAfter = isHeld ? RENEW_HOLD_MS : ASK_AGAIN_MS;
    if (!isPaced(view) || (step === view.step && performance.now() - at < renewAfter)) return;
    this.#held = { step: view.step, at: performance.now() };
    this.#send(view, "/typing");
  }

  /** An action cuts the hold short, so the next key must ask for a new one. */
  acted() {
    this.#held.step = 0;
  }

  /**
   * A failure is not shown, since the next tick or key asks again.
   * @param {BackwordView} view
   * @param {"/next" | "/typing"} tail
   */
  async #send(view, tail) {
    const input = { body: { step: view.step }, events_from: view.events.length };
    try {
      this.#offer(withEarlierEvents(await gameRequest(view, "post", tail, input), view.events));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }
}

/** @param {BackwordView} view */
const isPaced = ({ options, phase, seconds_left }) =>
  options.paced && phase === "guessing" && seconds_left !== null;
