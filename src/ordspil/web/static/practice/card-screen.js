/** A player's missed moves, one after the other, each as an exercise. */

import { get, post, withRetries } from "../common/api.js";
import { byId, fill } from "../common/dom.js";
import { pause } from "../common/motion.js";
import { announce, showError } from "../common/notify.js";
import { markOpening } from "../common/reasons.js";
import { Exercise, onPress } from "../exercise/exercise.js";
import { log, logTitle, shownTries, showResult } from "./card-panels.js";
import { hintInWords, progress, situation } from "./card-wording.js";
import { isResting, rest } from "./resting.js";

/** @import { CardView, Tile } from "../common/types.js" */

export const leave = () => location.replace("/traening");

export class CardScreen {
  /** How many cards have been practised on this page, before the one that is shown. */
  #done = 0;
  #due;

  /**
   * @param {CardView} card
   * @param {number} due The card among them.
   */
  constructor(card, due) {
    this.card = card;
    this.#due = due;
    this.exercise = new Exercise(sceneOf(card), {
      send: (tiles) => this.#try(tiles),
      reload: () => this.#loadNext(),
    });
    onPress({
      hint: () => isResting(byId("hint")) || this.exercise.run(() => this.#hint()),
      "give-up": () => isResting(byId("give-up")) || this.exercise.run(() => this.#giveUp()),
      why: () => this.#explain(),
      next: () => isResting(byId("next")) || this.exercise.run(() => this.#loadNext()),
    });
    this.#show(card);
  }

  /** @param {CardView} card */
  #show(card, afterHint = false) {
    this.card = card;
    const { board } = this.exercise;
    this.exercise.show(sceneOf(card, afterHint));
    for (const cell of board.grid.querySelectorAll(".hinted")) cell.classList.remove("hinted");
    for (const square of card.hint_squares) board.cell(square).classList.add("hinted");
    markOpening(board, card.reason);
    fill(byId("subtitle"), progress(this.#done, this.#due));
    fill(byId("log-title"), logTitle(card));
    fill(byId("log"), log(card, this.exercise.layAgain));
    fill(byId("next"), this.#onward);
    rest(["hint", "give-up", "next"].map((id) => byId(id)));
  }

  get #onward() {
    return this.#due > 1 ? "Næste" : "Færdig";
  }

  /** @param {Tile[]} tiles */
  #try(tiles) {
    const { game_id, turn, showing } = this.card;
    const input = { game_id, turn, body: { showing, tiles } };
    return this.#step(() => post("/api/practice/cards/{game_id}/{turn}/tries", input));
  }

  async #hint() {
    const { game_id, turn, showing, hints, max_hints } = this.card;
    const input = { game_id, turn, body: { showing, hints: Math.min(hints + 1, max_hints) } };
    await this.#step(() => post("/api/practice/cards/{game_id}/{turn}/hints", input), true);
    if (!this.card.outcome) announce(hintInWords(this.card));
  }

  #giveUp() {
    const { game_id, turn, showing } = this.card;
    const input = { game_id, turn, body: { showing } };
    return this.#step(() => post("/api/practice/cards/{game_id}/{turn}/answer", input));
  }

  /** @param {() => Promise<CardView>} request */
  async #step(request, isHint = false) {
    const card = await withRetries(request);
    this.exercise.showOutcome(() => this.#show(card, isHint), "next");
    if (!card.outcome) return;
    pause(1400).then(() => {
      if (this.card === card && !document.querySelector("dialog[open]")) this.#explain();
    });
  }

  async #explain() {
    if (await showResult(this.card, this.#onward)) this.exercise.run(() => this.#loadNext());
  }

  async #loadNext() {
    const practice = await withRetries(() => get("/api/practice")).catch(showError);
    if (!practice) return;
    if (!practice.card) return leave();
    if (this.card.outcome) this.#done++;
    this.#due = practice.due;
    this.exercise.laying.takeBackAll();
    this.#show(practice.card);
    announce(situation(practice.card).join(" "));
    byId("rack").querySelector("button")?.focus({ preventScroll: true });
  }
}

/**
 * @param {CardView} card
 * @param {boolean} [afterHint]
 * @returns {import("../exercise/exercise.js").Scene}
 */
function sceneOf(card, afterHint) {
  return {
    position: card,
    key: `card.${card.game_id}.${card.turn}.${card.showing}`,
    tries: shownTries(card),
    move: card.outcome && card.outcome !== "shown" ? card.tries.at(-1) : card.answer,
    status: situation(card, afterHint),
  };
}
