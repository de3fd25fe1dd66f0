/** A game in play: takes in views, has them played back, and draws the parts of the table. */

import { ApiError, act, gameRequest } from "../common/api.js";
import { afterMove } from "../common/company.js";
import { isRematchReady } from "../common/create-game.js";
import { openDialog } from "../common/dialog.js";
import { byId, fill } from "../common/dom.js";
import { announce, showError, toast } from "../common/notify.js";
import { Dock } from "./dock.js";
import { drawFelt } from "./felt.js";
import { Names } from "./names.js";
import { narrate } from "./narration.js";
import { Playback } from "./playback.js";
import { scorePad } from "./score-pad.js";
import { drawSeats } from "./seats.js";
import { drawClock, drawDropOffer, drawStatus } from "./status.js";
import { avoidKeyboard } from "./viewport.js";

/** @import { BackwordEvent, BackwordView } from "../common/types.js" */
/** @import { DrawContext } from "./types.js" */

const TICK_MS = 250;
/** Events that change nothing on the table, and so get a toast. */
const TOASTED = ["drop", "rejoin", "timeout"];

export class Table {
  #view;
  #viewedAt = performance.now();
  #offer;
  #playback;
  #dock = new Dock(this, { redraw: () => this.#draw(), reclaim: () => this.#reclaim() });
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
    this.#playback = new Playback(
      view,
      (event) => this.#draw(event),
      () => this.#whileReading(),
    );
    avoidKeyboard(byId("room"));
    byId("hurry").onclick = () => this.#playback.hurry();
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
   * @param {boolean} pushed Only pushes come in order, and so know who is away.
   */
  show(view, pushed) {
    const { players: known, rematch } = this.#view;
    const players = view.players.map((player, n) => ({ ...player, away: known[n].away }));
    this.#view = pushed ? view : { ...view, players };
    this.#viewedAt = performance.now();
    if (view.rematch !== rematch) this.#checkRematch();
    if (this.#justReturned) this.#reclaim();
    this.#justReturned = false;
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
      // A question about alerts must not cover the table while a word is being guessed.
      if (action.type === "lay") afterMove(this.#view);
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.showMistake(error.message);
      return false;
    } finally {
      this.#sending = false;
    }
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

  /** The game waits for someone who looks a word up, unless others or a clock wait for them. */
  async #whileReading() {
    const isPrivate = () =>
      this.#view.seconds_left === null &&
      this.#view.players.every(({ here, level }) => here || level);
    while (document.querySelector("dialog[open]") && isPrivate()) {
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
    if (event) (TOASTED.includes(event.type) ? toast : announce)(narrate(event, context));
    if (event?.type === "turn" || event?.type === "deal") this.#mistake = "";
    const panel = this.#dock.draw(context);
    drawFelt(context, panel === "laying");
    drawSeats(context);
    this.#drawPad(context);
    this.#tick();
    drawStatus(context, panel, this.#mistake);
    const isWatching = panel === "notice" || shown.latest?.type === "guess";
    byId("hurry").hidden = current || !isWatching || !shown.word || shown.winner !== null;
    byId("table").dataset.step = current ? String(view.step) : "";
    const asked = current && view.waiting_for.some((seat) => view.seats.includes(seat));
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

  #tick() {
    const context = this.#context;
    drawClock(context);
    drawDropOffer(context, (seat) => this.#changeSeat(seat, "drop"));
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
