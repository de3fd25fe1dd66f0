/** One game on the screen: follows the server's views, and sends the player's moves. */

import { Laying, signature } from "../board/index.js";
import { ApiError, act, gameRequest } from "../common/api.js";
import { afterMove, showCompany } from "../common/company.js";
import { isRematchReady } from "../common/create-game.js";
import { byId, el, fill } from "../common/dom.js";
import { LiveGame } from "../common/live.js";
import { lookUp, refusalWithSuggestion } from "../common/look-up.js";
import { animate, pause, shake } from "../common/motion.js";
import { followNextGame } from "../common/next-game.js";
import { announce, clearAnnouncements, showError, toast } from "../common/notify.js";
import { nameOf, verdict } from "../common/ordkamp-texts.js";
import { playSound } from "../common/sounds.js";
import { remember } from "../common/storage.js";
import { celebrate } from "./celebration.js";
import { bindControls, showControls } from "./controls.js";
import { showEnding } from "./ending.js";
import { moveList } from "./moves.js";
import { hideInvitation, showInvitation, showLoadError } from "./notice.js";
import { Previewer } from "./preview.js";
import { showScores } from "./scores.js";
import { opponentsMove, previewText, situation } from "./status.js";
import { signalTurn } from "./turn-signal.js";
import {
  againstFriend,
  describeAloud,
  guestOf,
  standing,
  waitingFor,
  whoseTurn,
} from "./wording.js";

/** @import { Board } from "../board/index.js" */
/** @import { OrdkampEvent, OrdkampView, Preview, Square } from "../common/types.js" */

/** The computer answers at once. Its tiles wait this long, so that the two moves are seen apart. */
const ANSWER_DELAY_MS = 700;
const ENDING_DELAY_MS = 1500;
/** A second tap on the button that ended a turn must not show the next player's rack. */
const HAND_OVER_MS = 700;

export class Game {
  /**
   * The seat whose rack is shown. With two at one screen, there is none between turns.
   * @type {number | null}
   */
  #seat;
  /**
   * Settles when the move that is being sent has been answered.
   * @type {Promise<void> | null}
   */
  #sending = null;
  /**
   * The trial tiles that lay there when the opponent's move was first shown, until they change.
   * @type {string | null}
   */
  #trial = null;
  /**
   * The trial tiles as they last were, to tell when one is put down.
   * @type {Set<string>}
   */
  #laid = new Set();
  /**
   * The last tip, and why it is good.
   * @type {{step: number, tiles: string, why: string} | null}
   */
  #tip = null;
  #turn = new AbortController();
  #game = new AbortController();
  invitationAside = false;
  mayReveal = true;
  rematchReady = false;
  /** Follows the end of the game by a moment, so that its last move can be seen. */
  resultShown = false;

  /**
   * @param {OrdkampView} view
   * @param {Board} board
   */
  constructor(view, board) {
    this.view = view;
    this.#seat = view.seat;
    this.board = board;
    this.board.zoom.onChange = () => showControls(this);
    this.previewer = new Previewer((preview) => this.#onPreview(preview));
    this.laying = new Laying({
      board: this.board,
      rack: byId("rack"),
      onChange: () => this.#onDraft(),
      onSubmit: () => this.play(),
      onWords: lookUp,
    });
    /** @type {LiveGame<OrdkampView>} */
    this.live = new LiveGame(view.id, {
      onView: (next, pushed) => this.#onView(next, pushed),
      onGone: () => {
        this.#game.abort();
        this.#endTurn();
        this.laying.deselect();
        showLoadError(null);
      },
    });
    bindControls(this);
    this.#showMoves();
    this.live.offer(view);
    this.#noteTrial();
    this.#checkRematch();
    followNextGame(view.id);
    if (view.invite_url) remember("ordkamp.origin", new URL(view.invite_url, location.href).origin);
    if (view.status === "over") this.#showResult();
  }

  get canMove() {
    return this.laying.enabled && this.view.to_move === this.#seat;
  }

  get handingOver() {
    return this.view.status === "playing" && this.#seat === null;
  }

  /** Closes a question about this turn, when the turn is gone. */
  get turnEnds() {
    return this.#turn.signal;
  }

  get gameEnds() {
    return this.#game.signal;
  }

  /** Answers a press on something that cannot be done just now. */
  explainWait() {
    const { view } = this;
    if (this.#sending) toast("Dit træk er på vej.");
    else if (view.status === "over") toast("Spillet er slut.");
    else if (this.handingOver) toast("Vis først dine brikker.");
    else if (view.status === "waiting") toast(`${waitingFor(view)}.`);
    else toast("Det er ikke din tur endnu.");
  }

  /** @returns {Square} */
  zoomTarget() {
    const [row, column] =
      this.laying.tiles[0] ?? lastPlay(this.view)?.tiles[0] ?? this.view.rules.start;
    return [row, column];
  }

  async play() {
    const { tiles } = this.laying;
    if (this.#sending) return;
    if (!this.canMove) this.explainWait();
    else if (tiles.length > 0) await this.send({ type: "play", tiles });
    else toast("Læg først dine brikker på brættet.");
  }

  /**
   * @param {{type: string, [detail: string]: unknown}} action
   * @param {OrdkampView} [view] The view that the player was answering.
   */
  async send(action, view = this.view) {
    if (this.#sending) return;
    this.#setSending(this.#submit(action, view).finally(() => this.#setSending(null)));
    await this.#sending;
  }

  /**
   * Waits for a move that is on its way, which would otherwise make the step stale.
   * @param {number} seat
   */
  async resign(seat) {
    if (this.#sending) toast("Du giver op, så snart dit træk er nået frem.");
    while (this.#sending) await this.#sending;
    if (this.view.status === "over") return;
    await this.send({ type: "resign" }, { ...this.view, seat });
  }

  /**
   * Shows the invitation of a waiting table, or puts it aside for the first word.
   * @param {boolean} shown
   */
  showInvitation(shown) {
    this.invitationAside = !shown;
    this.#drawInvitation();
    this.#allowLaying();
    this.laying.deselect();
    byId(shown ? "notice" : "tray").focus();
  }

  /**
   * @param {{type: string}} action
   * @param {OrdkampView} view
   */
  async #submit(action, view) {
    try {
      this.live.offer(await act(view, action));
      if (action.type !== "resign") afterMove(view);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 409) this.live.catchUp();
      if (action.type !== "play" || error.status === 409 || error.status === 429) showError(error);
      else this.#refused(error);
    }
  }

  /**
   * Lays a tip. Its reason is shown for as long as its tiles lie there.
   * @param {Laying["tiles"]} tiles
   * @param {string} why
   */
  showTip(tiles, why) {
    this.laying.layMove(tiles);
    this.#tip = { step: this.view.step, tiles: signature(this.laying.tiles), why };
    this.#showStatus();
  }

  /** Shows the rack of the player who has been handed the screen. */
  async reveal() {
    const seat = this.view.to_move;
    try {
      const view = await gameRequest(this.view, "get", "", { seat });
      this.#seat = seat;
      this.live.watchSeat(seat);
      this.live.offer(view);
      if (byId("reveal").hidden) byId("rack").querySelector("button")?.focus();
    } catch (error) {
      showError(error);
    }
  }

  /** @param {Promise<void> | null} sending */
  #setSending(sending) {
    this.#sending = sending;
    this.#allowLaying();
    showControls(this);
  }

  #endTurn() {
    this.#turn.abort();
    this.#turn = new AbortController();
  }

  #allowLaying() {
    const { status } = this.view;
    const inPlay = status === "playing" || (status === "waiting" && this.invitationAside);
    this.laying.enabled = inPlay && this.#seat !== null && !this.#sending;
  }

  #drawInvitation() {
    if (this.view.status !== "waiting" || this.invitationAside) hideInvitation();
    else showInvitation(this.view, () => this.showInvitation(false));
  }

  /** The focus goes beside the button and not on it, so that a second Enter presses nothing. */
  #handOver() {
    clearAnnouncements();
    this.#seat = null;
    this.live.watchSeat(null);
    this.mayReveal = false;
    byId("tray").focus();
    setTimeout(() => {
      this.mayReveal = true;
      showControls(this);
    }, HAND_OVER_MS);
  }

  #noteTrial() {
    const { tiles } = this.laying;
    this.#trial = tiles.length > 0 ? signature(tiles) : null;
    this.#showStatus();
  }

  async #checkRematch() {
    this.rematchReady = againstFriend(this.view) && (await isRematchReady(this.view));
    if (this.rematchReady) this.#showStatus();
    return this.rematchReady;
  }

  /** @param {ApiError} refusal */
  #refused({ reason, message, details }) {
    this.previewer.result = { legal: false, score: 0, words: [], reason, message, details };
    this.#onPreview(this.previewer.result);
    this.board.shakeLaid();
    shake(byId("status"));
  }

  /**
   * @param {OrdkampView} view
   * @param {boolean} pushed
   */
  #onView(view, pushed) {
    const before = this.view;
    // Only pushes know who is online.
    for (const [seat, player] of view.players.entries()) {
      if (!pushed) player.away = before.players[seat].away;
    }
    this.view = view;
    if (view.status === "over") this.#game.abort();
    if (view.status === "over" || view.step !== before.step) this.#endTurn();
    const news = view.events.slice(before.events.length);
    if (view.seats.length > 1 && this.#seat !== null && view.to_move !== this.#seat) {
      this.#handOver();
    }
    if (guestOf(view)?.declined) this.invitationAside = false;
    this.#allowLaying();
    this.board.setRules(view.rules);
    this.board.show(view.board, lastPlay(view)?.tiles);
    this.#showRack();
    if (news.length > 0) this.#noteTrial();
    this.#drawInvitation();
    showCompany(view, byId("chat-slot"));
    const delays = this.#showNews(news);
    showScores(view, delays);

    if (before.status === "waiting" && view.status === "playing") {
      toast(`${nameOf(view, 1 - view.seats[0])} er med. ${whoseTurn(view)}!`);
      signalTurn();
    }
    if (view.rematch !== before.rematch) {
      this.#checkRematch().then((ready) => ready && toast("Omkampen er klar."));
    }
    if (before.status !== "over" && view.status === "over") {
      this.laying.takeBackAll();
      pause(Math.max(...delays) + ENDING_DELAY_MS).then(() => {
        if (view.winners.length === 1 && view.seats.includes(view.winners[0])) playSound("win");
        this.#showResult();
      });
    }
  }

  #showResult() {
    this.resultShown = true;
    showControls(this);
    showEnding(this.view);
    remember("ordkamp.last", null);
  }

  #showRack() {
    const { id, seat, rack } = this.view;
    if (seat === null || seat !== this.#seat || !rack) this.laying.setRack("");
    else this.laying.setRack(rack, `${id}/${seat}`);
  }

  /**
   * Animates and announces what has just happened.
   * @param {OrdkampEvent[]} news
   * @returns {number[]} By seat, when its move is seen to land.
   */
  #showNews(news) {
    const { view, board } = this;
    const delays = [0, 0];
    if (news.length === 0) return delays;
    let moved = false;
    for (const event of news) {
      announce(describeAloud(view, event));
      if (event.type === "end") continue;
      const own = view.seats.includes(event.seat);
      if (own) this.laying.deselect();
      else delays[event.seat] = moved ? ANSWER_DELAY_MS : 1;
      moved ||= own;
      if (event.type !== "play") continue;
      if (!own) board.land(event.tiles, delays[event.seat]);
      if (!own && this.laying.tiles.length === 0) board.zoom.out();
      const landed = own ? 0 : delays[event.seat] + 300;
      celebrate(board, event, landed);
      playSound(event.bingo ? "bingo" : "tile", landed);
    }
    const delay = Math.max(...delays);
    announce(`${standing(view)} ${view.status === "over" ? verdict(view) : whoseTurn(view)}`);
    if (delay > 0) pause(delay).then(signalTurn);
    animate(byId("status"), [{ opacity: 0 }, {}], { delay });
    this.#showMoves();
    return delays;
  }

  #showMoves() {
    const moves = byId("moves");
    fill(moves, moveList(this.view));
    requestAnimationFrame(() => moves.scrollTo(0, moves.scrollHeight));
  }

  #onDraft() {
    const laid = new Set(this.laying.tiles.map(String));
    if ([...laid].some((tile) => !this.#laid.has(tile))) playSound("tile");
    this.#laid = laid;
    this.previewer.ask(this.view, this.laying.tiles);
    this.#showStatus();
  }

  /** @param {Preview} preview */
  #onPreview(preview) {
    announce(previewText(preview));
    this.#showStatus();
  }

  #showStatus() {
    const preview = this.previewer.result;
    const status = byId("status");
    const { tiles } = this.laying;
    if (signature(tiles) !== this.#trial) this.#trial = null;
    const news = this.#trial && opponentsMove(this.view);
    const tip = this.#tip;
    const isTip = tip?.step === this.view.step && tip.tiles === signature(tiles);
    const why = isTip && el("span", { class: "news" }, ` ${tip.why}`);
    if (preview?.legal) fill(status, !why && news, previewText(preview), why);
    else if (preview) fill(status, news, refusalWithSuggestion(preview));
    else fill(status, news, tiles.length === 0 && situation(this.view, this));
    status.className = preview ? (preview.legal ? "legal" : "illegal") : "";
    this.board.showPoints(preview?.legal ? tiles : [], preview?.score);
    showControls(this);
  }
}

/** @param {OrdkampView} view */
function lastPlay({ events }) {
  return events.findLast((event) => event.type === "play");
}
