/** A review on the screen: which turn is shown, and which of its moves is on the board. */

import { Board, withTiles } from "../board/index.js";
import { ApiError, gamePath } from "../common/api.js";
import { numeral } from "../common/danish.js";
import { byId, el, fill, setAttribute } from "../common/dom.js";
import { reducedMotion } from "../common/motion.js";
import { announce, showError } from "../common/notify.js";
import { markOpening } from "../common/reasons.js";
import { copyText } from "../common/share.js";
import { recall, remember } from "../common/storage.js";
import { explainedOption, remark, turnCard } from "./card.js";
import { chanceAt, chanceTable } from "./chances.js";
import { Chart } from "./chart.js";
import { deeperReviews, isDeep } from "./deepening.js";
import { Lessons } from "./lessons.js";
import { overviewCard, playerFigures } from "./overview.js";
import { keepPlace, keptSeat, keptStep } from "./place.js";
import { Retry } from "./retry.js";
import { answerOf, isWeak, withAttempt } from "./verdicts.js";
import { GRADES, playersOf, praise, standing } from "./wording.js";

/** @import { Rated, Review, ReviewedTurn } from "../common/types.js" */
/** @import { Source } from "./types.js" */

const NOT_FOUND = 404;

export const wantsCommonWords = () => recall("review.common", false);

/**
 * Deep verdicts keep arriving after the screen has opened. The chart takes them at once. The card
 * and the lessons can be pressed, so they wait for the reader's next step.
 */
export class ReviewScreen {
  /** From 1 the number of a turn. Before the first and after the last is the game as a whole. */
  #step = 0;
  /** The review that the card and the lessons show. */
  #shown;
  /** The newest, which the chart shows. */
  #latest;
  /**
   * The steps whose answers the reader has seen.
   * @type {Set<number>}
   */
  #revealed = new Set();
  #common = wantsCommonWords();
  #answersAtOnce = byId("answers", HTMLInputElement);
  #polling = new AbortController();
  #chart = new Chart(byId("chart"), (step) => this.#goTo(step));
  #lessons = new Lessons((index) => this.#openLesson(index));
  #retry;

  /**
   * @param {Source} source
   * @param {Review} review
   */
  constructor(source, review) {
    this.source = source;
    this.#shown = review;
    this.#latest = review;
    this.players = playersOf(review, source.view);
    /** The seat whose chance is drawn, and whose answers are kept back. */
    this.seat = keptSeat() ?? source.view?.seats[0] ?? 0;
    this.board = new Board(byId("board"), review.rules);
    this.#retry = new Retry(this.board, {
      found: (move) => this.#onFound(move),
      giveUp: () => this.#showAnswer(),
      leave: () => keepingFocus(() => this.#showStep()),
    });
    this.#bindControls();
    this.#step = this.#clamp(keptStep());
    this.#begin(review);
  }

  /** @returns {ReviewedTurn | undefined} */
  get #turn() {
    return this.#shown.turns[this.#step - 1];
  }

  #bindControls() {
    const { view } = this.source;
    byId("previous").addEventListener("click", () => this.#goTo(this.#step - 1));
    byId("next").addEventListener("click", () => this.#goTo(this.#step + 1));
    document.addEventListener("keydown", (event) => this.#onKey(event));
    byId("show-deep").addEventListener("click", () => {
      this.#showLatest();
      byId("card").focus({ preventScroll: true });
      announce(this.#description());
    });
    byId("copy").addEventListener("click", () =>
      copyText((this.#turn ?? this.#shown).cgp, "Stillingen er kopieret."),
    );
    if (view) setAttribute(byId("download"), "href", gamePath(view.id, "/gcg"));
    byId("download").hidden = !view;

    const common = byId("common", HTMLInputElement);
    common.checked = this.#common;
    common.addEventListener("change", () => this.#switchWords(common));
    this.#answersAtOnce.checked = recall("review.answers", false);
    this.#answersAtOnce.addEventListener("change", () => {
      remember("review.answers", this.#answersAtOnce.checked);
      if (!this.#retry.active) this.#showStep();
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const target = /** @type {Element} */ (event.target);
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!step || modified || event.defaultPrevented || target.closest("dialog, .choices")) return;
    if (this.#retry.active && target !== byId("chart")) return;
    event.preventDefault();
    this.#goTo(this.#step + step);
  }

  /** @param {HTMLInputElement} control */
  async #switchWords(control) {
    const common = control.checked;
    byId("loading").hidden = false;
    try {
      const review = await this.source.load(common);
      if (common !== control.checked) return;
      remember("review.common", common);
      this.#common = common;
      this.#begin(review);
    } catch (error) {
      control.checked = this.#common;
      showError(error);
    } finally {
      byId("loading").hidden = true;
    }
  }

  /**
   * Shows a review in place of any other, and follows it as it deepens.
   * @param {Review} review
   */
  async #begin(review) {
    this.#polling.abort();
    this.#polling = new AbortController();
    const { signal } = this.#polling;
    byId("stopped").hidden = true;
    this.#receive(review);
    this.#showLatest();
    try {
      const load = this.source.load.bind(this.source, this.#common);
      for await (const deeper of deeperReviews(review, load, signal)) {
        this.#receive(deeper);
        if (isDeep(deeper)) this.#onDeep();
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      byId("deepening").hidden = true;
      if (error.status === NOT_FOUND) byId("download").hidden = true;
      byId("stopped").hidden = false;
      fill(byId("stopped"), `Mester kan ikke regne færdig. ${error.message}`);
    }
  }

  /** @param {Review} review */
  #receive(review) {
    this.#latest = review;
    const { done, total } = review.progress;
    Object.assign(byId("progress"), { max: total || 1, value: done });
    byId("deepening").hidden = isDeep(review);
    this.#drawChances();
  }

  /** Takes the finished review at once if nothing in sight would move, and otherwise offers it. */
  #onDeep() {
    const [latest, seat] = [this.#latest, this.seat];
    const [now, next] = [this.#turn, latest.turns[this.#step - 1]];
    const isCardStale = JSON.stringify(now?.verdict) !== JSON.stringify(next?.verdict);
    if (!isCardStale && !this.#lessons.wouldMove(latest, seat)) {
      this.#adoptLatest();
      byId("card").querySelector(".figures")?.replaceWith(playerFigures(latest, seat));
    }
    this.#offerDeep();
    announce("Mester har regnet færdig.");
  }

  #offerDeep() {
    const isWaiting = isDeep(this.#latest) && this.#shown !== this.#latest;
    byId("show-deep").hidden = !isWaiting || this.#retry.active;
  }

  #adoptLatest() {
    this.#shown = this.#latest;
    const isOwn = this.source.view?.seats.includes(this.seat) ?? false;
    this.#lessons.draw(this.#shown, this.seat, isOwn);
  }

  #showLatest() {
    this.#adoptLatest();
    this.#showStep();
  }

  /** @param {number} step */
  #clamp(step) {
    return Math.max(0, Math.min(this.#shown.turns.length + 1, step));
  }

  /** @param {number} step */
  #goTo(step) {
    if (this.#clamp(step) === this.#step) return;
    this.#step = this.#clamp(step);
    keepPlace(this.#step, this.seat);
    keepingFocus(() => this.#showLatest());
    const turn = this.#turn;
    if (turn) this.board.land(turn.played.tiles);
    if (document.activeElement !== byId("chart")) announce(this.#description());
  }

  /** @param {number} index */
  #openLesson(index) {
    this.#goTo(index + 1);
    byId("card").focus({ preventScroll: true });
    scrollToTop();
  }

  /** @param {number} seat */
  #follow(seat) {
    this.seat = seat;
    keepPlace(this.#step, seat);
    this.#drawChances();
    this.#showLatest();
    byId("card").querySelectorAll("input")[seat].focus();
  }

  #startRetry() {
    const turn = this.#turn;
    if (!turn?.verdict) return;
    const { verdict } = turn;
    markOpening(this.board, verdict.reasons[answerOf(verdict)]);
    this.#retry.start({ turn, verdict, common: this.#common });
    this.#offerDeep();
    byId("retry").scrollIntoView({ block: "end" });
  }

  #showAnswer() {
    const turn = this.#turn;
    if (turn?.verdict) this.#choose(turn, answerOf(turn.verdict));
  }

  /** @param {Rated} move */
  #onFound(move) {
    const turn = this.#turn;
    if (!turn?.verdict) return;
    const verdict = withAttempt(turn.verdict, move);
    this.#choose({ ...turn, verdict }, verdict.options.indexOf(move), praise(turn.verdict, move));
  }

  /**
   * @param {ReviewedTurn} turn
   * @param {number} index Of its options.
   * @param {string} [praise]
   */
  #choose(turn, index, praise) {
    this.#revealed.add(this.#step);
    announce(this.#showTurn(turn, index, praise));
    this.board.land(turn.verdict?.options[index].option.tiles ?? []);
    const card = byId("card");
    const pressed = /** @type {HTMLElement | null} */ (card.querySelector("[aria-pressed=true]"));
    (pressed ?? card).focus({ preventScroll: true });
  }

  #drawChances() {
    this.#chart.draw(this.#latest, this.seat);
    fill(byId("all-turns"), chanceTable(this.#latest, this.players, this.seat));
    this.#pointChart();
  }

  #pointChart() {
    const { players, seat } = this;
    const { totals } = this.#turn ?? this.#shown;
    const scores = [seat, 1 - seat].flatMap((each) => [
      el("span", {}, players[each].name),
      el("strong", {}, numeral(totals[each])),
    ]);
    fill(byId("standing"), scores);
    this.#chart.point(this.#step, this.#description());
    const chance = chanceAt(this.#latest, seat, this.#step, "ca. ");
    const label = el("span", {}, `${players[seat].whose} vinderchance`);
    fill(byId("chance"), label, el("strong", {}, chance));
  }

  #showStep() {
    const turn = this.#turn;
    this.#pointChart();
    setAttribute(byId("previous"), "aria-disabled", this.#step === 0);
    setAttribute(byId("next"), "aria-disabled", this.#step > this.#shown.turns.length);
    if (!turn) this.#showOverview();
    else this.#showTurn(turn, this.#keepsAnswerBack(turn) ? null : (turn.verdict?.played ?? null));
  }

  /**
   * Whether there is a better move that the reader may want to look for first.
   * @param {ReviewedTurn} turn
   */
  #keepsAnswerBack({ seat, verdict }) {
    if (seat !== this.seat || !verdict || this.#answersAtOnce.checked) return false;
    return isWeak(verdict) && !this.#revealed.has(this.#step);
  }

  /**
   * @param {ReviewedTurn} turn
   * @param {number | null} chosen
   * @param {string} [praise]
   * @returns {string} What the card says.
   */
  #showTurn(turn, chosen, praise) {
    this.#stopRetry();
    const { verdict } = turn;
    const shown = { turn, number: this.#step, players: this.players, chosen, praise };
    const choose = (/** @type {number} */ index) => this.#choose(turn, index);
    fill(byId("card"), turnCard(shown, { choose, retry: () => this.#startRetry() }));

    const isSuggestion = verdict && chosen !== null && chosen !== verdict.played;
    const move = isSuggestion ? verdict.options[chosen].option : turn.played;
    this.board.lay(isSuggestion ? move.tiles : []);
    // In the rows too, so that a tap on a suggested word looks it up.
    this.board.show(withTiles(turn.board, move.tiles), isSuggestion ? [] : move.tiles);
    this.board.showPoints(move.tiles, move.score);
    markOpening(this.board, verdict?.reasons[explainedOption(verdict, chosen)]);
    return remark(shown);
  }

  #showOverview() {
    this.#stopRetry();
    const { players, seat, board } = this;
    const review = this.#shown;
    const game = { review, players, seat, view: this.source.view, atEnd: this.#step > 0 };
    const follow = (/** @type {number} */ other) => this.#follow(other);
    fill(byId("card"), overviewCard(game, { follow, begin: () => this.#goTo(1) }));
    board.lay([]);
    board.show(review.board);
    board.showPoints([]);
    markOpening(board);
  }

  #stopRetry() {
    this.#retry.stop();
    this.#offerDeep();
  }

  #description() {
    const [turn, review] = [this.#turn, this.#shown];
    const { players, seat } = this;
    if (!turn) return `Hele spillet. ${standing(review.totals, players)}.`;
    return [
      `Tur ${this.#step} af ${review.turns.length}.`,
      remark({ turn, number: this.#step, players, chosen: null }),
      turn.verdict && `${GRADES[turn.verdict.grade]}.`,
      `${standing(turn.totals, players)}.`,
      `${players[seat].whose} vinderchance: ${chanceAt(this.#latest, seat, this.#step)}.`,
    ]
      .filter(Boolean)
      .join(" ");
  }
}

/**
 * Redraws the card. If the focus was in what goes, the card takes it.
 * @param {() => void} redraw
 */
function keepingFocus(redraw) {
  const wasInCard = document.activeElement?.closest(".turn-card, #key-turns, #show-deep");
  redraw();
  if (wasInCard) byId("card").focus({ preventScroll: true });
}

function scrollToTop() {
  /** @type {ScrollToOptions} */
  const top = { top: 0, behavior: reducedMotion() ? "auto" : "smooth" };
  window.scrollTo(top);
  byId("card").parentElement?.scrollTo(top);
}
