/** A review on the screen: which turn is shown, and which of its moves is on the board. */

import { Board, withTiles } from "../board/index.js";
import { gamePath } from "../common/api.js";
import { numeral } from "../common/danish.js";
import { byId, fill, setAttribute } from "../common/dom.js";
import { reducedMotion } from "../common/motion.js";
import { announce, showError } from "../common/notify.js";
import { copyText } from "../common/share.js";
import { recall, remember } from "../common/storage.js";
import { remark, turnCard } from "./card.js";
import { Chart } from "./chart.js";
import { keyTurnList, overviewCard } from "./overview.js";
import { Retry } from "./retry.js";
import { GRADES, playersOf, standing } from "./wording.js";

/** @import { Option, Rated, Review, ReviewedTurn } from "../common/types.js" */
/** @import { Source } from "./types.js" */

export const wantsCommonWords = () => recall("review.common", false);

export class ReviewScreen {
  /** From 1 the number of a turn. Before the first and after the last is the game as a whole. */
  #step = 0;
  /**
   * The steps whose answers the reader has seen.
   * @type {Set<number>}
   */
  #revealed = new Set();
  #common = wantsCommonWords();
  #answersAtOnce = byId("answers", HTMLInputElement);
  #reviews;
  #chart;
  #retry;

  /**
   * @param {Source} source
   * @param {Review} review
   */
  constructor(source, review) {
    const { view } = source;
    this.source = source;
    this.review = review;
    this.#reviews = new Map([[this.#common, review]]);
    this.players = playersOf(review, view);
    /** The seat whose lead is drawn, and whose answers are kept back. */
    this.seat = view?.seats[0] ?? 0;
    this.board = new Board(byId("board"), review.rules);
    this.#chart = new Chart(byId("chart"), (step) => this.#goTo(step));
    this.#retry = new Retry(this.board, {
      found: (move) => this.#onFound(move),
      giveUp: () => this.#choose(0),
      leave: () => keepingFocus(() => this.#showStep()),
    });
    this.#bindControls();
    this.#step = view ? this.#clamp(Number.parseInt(location.hash.slice(1), 10) || 0) : 0;
    this.#showAll();
  }

  /** @returns {ReviewedTurn | undefined} */
  get #turn() {
    return this.review.turns[this.#step - 1];
  }

  #bindControls() {
    const { view } = this.source;
    byId("previous").addEventListener("click", () => this.#goTo(this.#step - 1));
    byId("next").addEventListener("click", () => this.#goTo(this.#step + 1));
    document.addEventListener("keydown", (event) => this.#onKey(event));
    byId("copy").addEventListener("click", () =>
      copyText((this.#turn ?? this.review).cgp, "Stillingen er kopieret."),
    );
    if (view) setAttribute(byId("download"), "href", gamePath(view.id, "/gcg"));
    byId("download").hidden = !view;

    const common = byId("common", HTMLInputElement);
    common.checked = this.#common;
    common.addEventListener("change", () => this.#switchWords(common));
    this.#answersAtOnce.checked = recall("review.answers", false);
    this.#answersAtOnce.addEventListener("change", () => {
      remember("review.answers", this.#answersAtOnce.checked);
      this.#showStep();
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
      const review = this.#reviews.get(common) ?? (await this.source.load(common));
      this.#reviews.set(common, review);
      if (common !== control.checked) return;
      remember("review.common", common);
      this.#common = common;
      this.review = review;
      this.#showAll();
    } catch (error) {
      control.checked = this.#common;
      showError(error);
    } finally {
      byId("loading").hidden = true;
    }
  }

  /** @param {number} step */
  #clamp(step) {
    return Math.max(0, Math.min(this.review.turns.length + 1, step));
  }

  /** @param {number} step */
  #goTo(step) {
    if (this.#clamp(step) === this.#step) return;
    this.#step = this.#clamp(step);
    if (this.source.view) history.replaceState(null, "", `#${this.#step}`);
    keepingFocus(() => this.#showStep());
    const turn = this.#turn;
    if (turn) this.board.land(turn.played.tiles);
    if (document.activeElement !== byId("chart")) announce(this.#description());
  }

  /** @param {number} index */
  #choose(index) {
    this.#revealed.add(this.#step);
    this.#showChoice(index);
  }

  /** @param {Rated} move */
  #onFound(move) {
    const { word, score, notation } = move.option;
    const options = this.#turn?.verdict?.options ?? [];
    const index = options.findIndex(({ option }) => option.notation === notation);
    const best = index === 0 ? "Det er det bedste træk." : "Det er lige så godt som det bedste.";
    this.#revealed.add(this.#step);
    this.#showChoice(index, `Flot fundet! ${word} giver ${score} point. ${best}`, move.option);
  }

  /**
   * @param {number} index
   * @param {string} [praise]
   * @param {Option} [move] What goes on the board, if the turn's options do not list it.
   */
  #showChoice(index, praise, move = this.#turn?.verdict?.options[index].option) {
    const turn = this.#turn;
    if (!turn || !move) return;
    announce(this.#showTurn(turn, index, move, praise));
    this.board.land(move.tiles);
    const card = byId("card");
    const pressed = /** @type {HTMLElement | null} */ (card.querySelector("[aria-pressed=true]"));
    (pressed ?? card).focus({ preventScroll: true });
  }

  #showAll() {
    this.#chart.draw(this.review, this.seat);
    const open = (/** @type {number} */ index) => {
      this.#goTo(index + 1);
      byId("card").focus({ preventScroll: true });
      scrollToTop();
    };
    fill(byId("key-turns"), keyTurnList(this.review, this.seat, open));
    this.#showStep();
  }

  #showStep() {
    const turn = this.#turn;
    const { totals } = turn ?? this.review;
    const seats = [this.seat, 1 - this.seat];
    const scores = seats.map((seat) => [this.players[seat].name, numeral(totals[seat])]);
    this.#chart.point(this.#step, scores, this.#description());
    setAttribute(byId("previous"), "aria-disabled", this.#step === 0);
    setAttribute(byId("next"), "aria-disabled", this.#step > this.review.turns.length);
    if (!turn) return this.#showOverview();
    const chosen = this.#keepsAnswerBack(turn) ? null : (turn.verdict?.played ?? null);
    this.#showTurn(turn, chosen, turn.played);
  }

  /**
   * Whether there is a better word that the reader may want to look for first.
   * @param {ReviewedTurn} turn
   */
  #keepsAnswerBack({ seat, verdict }) {
    if (seat !== this.seat || !verdict || this.#answersAtOnce.checked) return false;
    const isWeak = verdict.grade === "fair" || verdict.grade === "costly" || verdict.missed_bingo;
    return isWeak && verdict.options[0].option.word !== "" && !this.#revealed.has(this.#step);
  }

  /**
   * @param {ReviewedTurn} turn
   * @param {number | null} chosen
   * @param {Option} move
   * @param {string} [praise]
   * @returns {string} What the card says.
   */
  #showTurn(turn, chosen, move, praise) {
    this.#retry.stop();
    const { verdict } = turn;
    const shown = { turn, number: this.#step, players: this.players, chosen, praise };
    const retry = () => verdict && this.#retry.start({ turn, verdict, common: this.#common });
    fill(byId("card"), turnCard(shown, { choose: (index) => this.#choose(index), retry }));

    const wasPlayed = move.notation === turn.played.notation;
    this.board.lay(wasPlayed ? [] : move.tiles);
    // In the rows too, so that a tap on a suggested word looks it up.
    this.board.show(withTiles(turn.board, move.tiles), wasPlayed ? move.tiles : []);
    this.board.showPoints(move.tiles, move.score);
    return remark(shown);
  }

  #showOverview() {
    this.#retry.stop();
    const { review, players, seat, board } = this;
    const follow = (/** @type {number} */ other) => {
      this.seat = other;
      this.#showAll();
      byId("card").querySelectorAll("input")[other].focus();
    };
    const game = { review, players, seat, view: this.source.view, atEnd: this.#step > 0 };
    fill(byId("card"), overviewCard(game, { follow, begin: () => this.#goTo(1) }));
    board.lay([]);
    board.show(review.board);
    board.showPoints([]);
  }

  #description() {
    const turn = this.#turn;
    const { players, review } = this;
    if (!turn) return `Hele spillet. ${standing(review.totals, players)}.`;
    const happened = remark({ turn, number: this.#step, players, chosen: null });
    const grade = turn.verdict ? ` ${GRADES[turn.verdict.grade]}.` : "";
    const where = `Tur ${this.#step} af ${review.turns.length}.`;
    return `${where} ${happened}${grade} ${standing(turn.totals, players)}.`;
  }
}

/**
 * Redraws the card. If the focus was in what goes, the card takes it.
 * @param {() => void} redraw
 */
function keepingFocus(redraw) {
  const wasInCard = document.activeElement?.closest(".turn-card");
  redraw();
  if (wasInCard) byId("card").focus({ preventScroll: true });
}

function scrollToTop() {
  /** @type {ScrollToOptions} */
  const top = { top: 0, behavior: reducedMotion() ? "auto" : "smooth" };
  window.scrollTo(top);
  byId("card").parentElement?.scrollTo(top);
}
