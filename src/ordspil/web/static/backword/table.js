/** A game in play: takes in views, has them played back, and draws the parts of the table. */

import { ApiError, act, gameRequest } from "../common/api.js";
import { afterMove } from "../common/company.js";
import { isRematchReady } from "../common/create-game.js";
import { openDialog } from "../common/dialog.js";
import { byId, fill } from "../common/dom.js";
import { announce, showError, toast } from "../common/notify.js";
import { keepAwake } from "../common/wake-lock.js";
import { Dock } from "./dock.js";
import { drawFelt } from "./felt.js";
import { Names } from "./names.js";
import { narrate } from "./narration.js";
import { Pacer, setPaused, typists } from "./pace.js";
import { seesScreen } from "./party.js";
import { Playback } from "./playback.js";
import { withPresence } from "./presence.js";
import { scorePad } from "./score-pad.js";
import { drawSeats } from "./seats.js";
import { drawClock, drawSeatOffer, drawStatus } from "./status.js";
import { playEventSound } from "./table-sounds.js";
import { avoidKeyboard } from "./viewport.js";
import { WayBack } from "./way-back.js";

/** @import { BackwordEvent, BackwordView } from "../common/types.js" */
/** @import { DrawContext } from "./types.js" */

const TICK_MS = 250;
/** A game that has stood still for so long lets the screen sleep. */
const AWAKE_MS = 10 * 60 * 1000;
/** Events that change nothing on the table, and so get a toast. */
const TOASTED = ["drop", "rejoin", "timeout"];

/**
 * @param {BackwordEvent} event
 * @param {DrawContext} context
 */
function tell(event, context) {
  if (!seesScreen()) playEventSound(event);
  // In a paced game, time runs out on most cards.
  if (event.type === "timeout" && context.view.options.paced) return;
  (TOASTED.includes(event.type) ? toast : announce)(narrate(event, context));
}

export class Table {
  #view;
  #viewedAt = performance.now();
  #changedAt = performance.now();
  #offer;
  #pacer;
  #wayBack;
  #typists = "";
  #playback;
  #dock = new Dock(this, {
    redraw: () => this.#draw(),
    reclaim: () => this.#reclaim(),
    resume: () => this.#setPaused(false),
  });
  #mistake = "";
  #sending = false;
  /** Only someone who has just come back takes a seat back unasked: an idle page must not. */
  #justReturned = !document.hidden;
  #padShows = "";
  #rematchReady = false;

  /**
   * @param {BackwordView} view
   * @param {(view: BackwordView) => void} offer Takes a view that came as a reply.
   */
  constructor(view, offer) {
    this.#view = view;
    this.#offer = offer;
    this.#pacer = new Pacer(offer);
    this.#wayBack = new WayBack(offer);
    this.#playback = new Playback(
      view,
      (event) => this.#draw(event),
      () => this.#whileHeld(),
    );
    avoidKeyboard(byId("room"));
    byId("hurry").onclick = () => this.#playback.hurry();
    byId("pause").onclick = () => this.#setPaused(true);
    byId("open-pad").onclick = () =>
      openDialog({ title: "Pointblok", content: () => [scorePad(this.#context)] });
    document.addEventListener("visibilitychange", () => {
      this.#justReturned = !document.hidden;
    });
    setInterval(() => this.#tick(), TICK_MS);
    this.#checkRematch();
  }

  /**
   * @param {BackwordView} view
   * @param {boolean} pushed
   */
  show(view, pushed) {
    const { rematch, version } = this.#view;
    this.#view = pushed ? view : withPresence(view, this.#view);
    this.#viewedAt = performance.now();
    if (view.version !== version) this.#changedAt = this.#viewedAt;
    if (view.rematch !== rematch) this.#checkRematch();
    if (this.#justReturned) this.#reclaim();
    this.#justReturned = false;
    this.#wayBack.show(view);
    this.#playback.follow(view.events);
    this.#draw();
  }

  /**
   * @param {Record<string, unknown>} action
   * @param {number | null} seat
   */
  async send(action, seat) {
    if (this.#sending) return false;
    this.#sending = true;
    this.showMistake("");
    try {
      this.#offer(await act(this.#view, action, seat));
      this.#pacer.acted();
      // A question about alerts must not cover a word that is being guessed, or a running clock.
      const { options, screen_present } = this.#view;
      const isLive = options.seconds || options.paced || screen_present;
      if (action.type === "lay" && !isLive) afterMove(this.#view);
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.showMistake(error.message);
      return false;
    } finally {
      this.#sending = false;
    }
  }

  typing() {
    this.#pacer.typing(this.#view);
  }

  /** @param {string} message */
  showMistake(message) {
    if (message) announce(message);
    if (message === this.#mistake) return;
    this.#mistake = message;
    this.#draw();
  }

  async #checkRematch() {
    this.#rematchReady = await isRematchReady(this.#view);
    if (this.#rematchReady) this.#draw();
  }

  /** The game waits for someone who looks a word up, unless others or the server's clock go on. */
  get #isReading() {
    const { seconds_left, options, players } = this.#view;
    const isPrivate = players.every(({ here, level }) => here || level);
    const canWait = isPrivate && (seconds_left === null || options.paced);
    return canWait && document.querySelector("dialog[open]") !== null;
  }

  async #whileHeld() {
    while (this.#view.paused_by || this.#isReading) {
      await new Promise((resolve) => setTimeout(resolve, TICK_MS));
    }
  }

  /** @returns {DrawContext} */
  get #context() {
    const { shown, current } = this.#playback;
    const view = this.#view;
    const [viewedAt, rematchReady] = [this.#viewedAt, this.#rematchReady];
    return { view, shown, current, names: new Names(view), viewedAt, rematchReady };
  }

  /** @param {BackwordEvent} [event] The event that the shown game has just reached. */
  #draw(event) {
    const context = this.#context;
    const { view, shown, current } = context;
    if (event?.type === "turn" || event?.type === "deal" || view.paused_by) this.#mistake = "";
    this.#typists = String(typists(context));
    const panel = this.#dock.draw(context);
    if (event) tell(event, context);
    drawFelt(context, panel === "laying");
    drawSeats(context);
    this.#drawPad(context);
    this.#tick();
    drawStatus(context, panel, this.#mistake);
    const isRunning = shown.winner === null && !view.paused_by;
    const isWatching = panel === "notice" || shown.latest?.type === "guess";
    byId("hurry").hidden = current || !isWatching || !shown.word || !isRunning;
    byId("pause").hidden = !view.options.paced || view.status !== "playing" || !isRunning;
    byId("table").dataset.step = current ? String(view.step) : "";
    const asked =
      current && isRunning && view.waiting_for.some((seat) => view.seats.includes(seat));
    document.title = `${asked ? "Din tur · " : ""}Backword · Ordspil`;
  }

  /** @param {DrawContext} context */
  #drawPad(context) {
    const [side, pad] = [byId("pad"), scorePad(context)];
    if (pad.textContent === this.#padShows) return;
    this.#padShows = pad.textContent ?? "";
    fill(side, pad);
    side.scrollTop = side.scrollHeight;
  }

  /** @returns {void} */
  #tick() {
    const context = this.#context;
    if (String(typists(context)) !== this.#typists) return this.#draw();
    drawClock(context);
    drawSeatOffer(context, (seat, change) => this.#changeSeat(seat, change));
    if (context.current && !this.#isReading) this.#pacer.tick(context);
    keepAwake(context.shown.winner === null && performance.now() - this.#changedAt < AWAKE_MS);
  }

  /** @param {boolean} paused */
  #setPaused(paused) {
    setPaused(this.#view, paused).then(this.#offer, showError);
  }

  #reclaim() {
    const { seats, players, status } = this.#view;
    for (const seat of seats) {
      if (players[seat].stand_in && status === "playing") this.#changeSeat(seat, "reclaim");
    }
  }

  /**
   * @param {number} seat
   * @param {"drop" | "reclaim"} change
   */
  #changeSeat(seat, change) {
    const reply = gameRequest(this.#view, "post", `/seats/{number}/${change}`, { number: seat });
    reply.then(this.#offer, showError);
  }
}
