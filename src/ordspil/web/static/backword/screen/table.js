/** The screen during a game: takes in views, has them played back, and draws its parts. */

import { gameRequest, withRetries } from "../../common/api.js";
import { byId } from "../../common/dom.js";
import { announce, showError, toast } from "../../common/notify.js";
import { Names } from "../names.js";
import { narrate } from "../narration.js";
import { describePause, Pacer, setPaused } from "../pace.js";
import { Playback } from "../playback.js";
import { withPresence } from "../presence.js";
import { playEventSound } from "../table-sounds.js";
import { Centre } from "./centre.js";
import { fetchTable, gamesBefore } from "./evening.js";
import { Players } from "./players.js";
import { drawPodium } from "./podium.js";
import { drawWayBack } from "./way-back.js";

/** @import { BackwordEvent, BackwordView } from "../../common/types.js" */
/** @import { DrawContext } from "../types.js" */

const TICK_MS = 250;
/** The podium stays for so long, however soon someone asks for a rematch. */
const PODIUM_MS = 6000;
const TOASTED = ["drop", "rejoin"];

/** @param {number} milliseconds */
const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * @typedef {object} Handlers
 * @property {(view: BackwordView) => void} offer Takes a view that came as a reply.
 * @property {(rematch: {id: string}) => void} onRematch
 * @property {AbortSignal} signal The screen has gone on to another table.
 */

export class ScreenTable {
  #view;
  #viewedAt = performance.now();
  #handlers;
  #playback;
  #pacer;
  #centre = new Centre(() => this.#draw());
  #players;
  /** @type {Promise<unknown> | undefined} */
  #podiumSeen;

  /**
   * @param {BackwordView} view
   * @param {Handlers} handlers
   */
  constructor(view, handlers) {
    this.#view = view;
    this.#handlers = handlers;
    this.#players = new Players(view);
    this.#pacer = new Pacer(handlers.offer);
    this.#playback = new Playback(
      view,
      (event) => this.#draw(event),
      () => this.#whilePaused(),
    );
    const { signal } = handlers;
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => {
      clearInterval(ticker);
      byId("pause").hidden = true;
      byId("round").textContent = "";
    });
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    byId("pause").onclick = () => this.#setPaused(true);
    byId("resume").onclick = () => this.#setPaused(false);
    byId("rematch").onclick = () =>
      withRetries(() => gameRequest(view, "post", "/rematch")).then(handlers.onRematch, showError);
  }

  /**
   * @param {BackwordView} view
   * @param {boolean} pushed
   */
  show(view, pushed) {
    this.#view = pushed ? view : withPresence(view, this.#view);
    this.#viewedAt = performance.now();
    this.#playback.follow(view.events);
    this.#draw();
  }

  /**
   * Where a seat is shown.
   * @param {number} seat
   */
  placeOf(seat) {
    const onPodium = byId("podium").querySelector(`[data-seat="${seat}"] .step`);
    return this.#podiumSeen ? (onPodium ?? undefined) : this.#players.placeOf(seat);
  }

  /** @returns {DrawContext} */
  get #context() {
    const { shown, current } = this.#playback;
    const [view, viewedAt] = [this.#view, this.#viewedAt];
    return { view, shown, current, names: new Names(view), viewedAt, rematchReady: false };
  }

  /** @param {BackwordEvent} [event] The event that the shown game has just reached. */
  #draw(event) {
    if (this.#handlers.signal.aborted) return;
    const context = this.#context;
    const { view, shown, current, names } = context;
    if (event) {
      (TOASTED.includes(event.type) ? toast : announce)(narrate(event, context));
      playEventSound(event);
    }
    const isOver = shown.winner !== null;
    byId("table").dataset.step = current ? String(view.step) : "";
    byId("round").textContent = isOver ? "" : `Runde ${shown.round}`;
    byId("play").hidden = isOver;
    byId("end").hidden = !isOver;
    byId("pause").hidden = !this.#canPause;
    byId("paused").hidden = view.paused_by === null;
    byId("paused-by").textContent = view.paused_by && describePause(view.paused_by, names);
    drawWayBack(context);
    if (isOver) return void this.#showEnd();
    this.#centre.draw(context);
    this.#players.draw(context, event);
    this.#tick();
  }

  #tick() {
    const context = this.#context;
    if (context.shown.winner !== null) return;
    if (context.current) this.#pacer.tick(context);
    this.#centre.drawCount(context);
    this.#players.drawStates(context);
  }

  async #showEnd() {
    this.#podiumSeen ??= this.#showPodium();
    await this.#podiumSeen;
    const { rematch } = this.#view;
    const next = rematch ? await fetchTable(rematch) : null;
    if (next) this.#handlers.onRematch(next);
  }

  async #showPodium() {
    const view = this.#view;
    byId("end").classList.remove("ready");
    const earlier = await gamesBefore(view);
    if (!this.#handlers.signal.aborted) drawPodium(view, earlier);
    await wait(PODIUM_MS);
  }

  async #whilePaused() {
    while (this.#view.paused_by && !this.#handlers.signal.aborted) await wait(TICK_MS);
  }

  get #canPause() {
    const { options, status, paused_by } = this.#view;
    return options.paced && status === "playing" && paused_by === null;
  }

  /** @param {boolean} paused */
  #setPaused(paused) {
    setPaused(this.#view, paused).then(this.#handlers.offer, showError);
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, repeat, target }) {
    if (key !== " " || repeat || target !== document.body) return;
    if (this.#canPause || this.#view.paused_by) this.#setPaused(this.#canPause);
  }
}
