/** The foot of the screen: a column for each player, with tokens and guesses, and the race. */

import { TOKENS } from "../../common/constants.js";
import { signed } from "../../common/danish.js";
import { byId, el, fill, icon, spoken } from "../../common/dom.js";
import { animate, countTo } from "../../common/motion.js";
import { mark, paint } from "../marks.js";
import { typists } from "../pace.js";
import { pointsOf, tokensLeft } from "../shown-game.js";
import { nameTag } from "./name-tag.js";

/** @import { BackwordEvent, BackwordView, SeatView } from "../../common/types.js" */
/** @import { DrawContext } from "../types.js" */

const MILESTONE = 6;
/** A guess is shown alone for a little longer than this. */
const FLIGHT_MS = 1150;

/** @param {SeatView} player */
function newColumn(player) {
  const parts = {
    name: el("span", { class: "player-name" }),
    score: el("span", { class: "player-score" }),
    holds: el("span", { class: "player-holds" }),
    state: el("span", { class: "player-state" }),
    guesses: el("ul", { class: "player-guesses" }),
    gain: el("strong", { class: "player-gain", "aria-hidden": true }),
  };
  const { name, score, holds, state, guesses, gain } = parts;
  const head = el("div", { class: "player-head" }, mark(player), name, score, spoken(" point."));
  const line = el("div", { class: "player-line" }, holds, state);
  const item = paint(el("li", { class: "player" }, head, line, guesses, gain), player);
  return { ...parts, item, lane: paint(el("div", { class: "lane" }, mark(player)), player) };
}

export class Players {
  #columns;
  /** Which word the guesses in the columns are for. */
  #guessed = "";

  /** @param {BackwordView} view */
  constructor({ players, target }) {
    this.#columns = players.map(newColumn);
    fill(
      byId("players"),
      this.#columns.map(({ item }) => item),
    );
    const milestones = Array.from({ length: target / MILESTONE + 1 }, (_, n) =>
      el("span", {}, n * MILESTONE),
    );
    byId("race").style.setProperty("--lanes", String(players.length));
    fill(
      byId("race"),
      el("div", { class: "milestones" }, milestones),
      this.#columns.map(({ lane }) => lane),
    );
  }

  /** @param {number} seat */
  placeOf(seat) {
    return this.#columns[seat]?.item;
  }

  /**
   * @param {DrawContext} context
   * @param {BackwordEvent} [event] The event that the shown game has just reached.
   */
  draw(context, event) {
    const { view, shown, names } = context;
    const { word } = shown;
    const guessed = `${shown.round} ${word?.maker}`;
    for (const [seat, column] of this.#columns.entries()) {
      const { item, name, score, holds, guesses, gain, lane } = column;
      const points = word?.score ? pointsOf(word.score, seat) : null;
      fill(name, nameTag(names.label(seat)));
      countTo(score, shown.scores[seat]);
      lane.style.setProperty("--race", String(shown.scores[seat] / view.target));
      item.classList.toggle("maker", word?.maker === seat);
      fill(holds, holdings(seat, context));
      gain.hidden = points === null;
      gain.textContent = points === null ? "" : signed(points);

      guesses.style.setProperty("--letters", String(word?.length));
      if (guessed !== this.#guessed) fill(guesses);
      const own = word?.guesses.filter((guess) => guess.seat === seat) ?? [];
      for (const guess of own.slice(guesses.childElementCount)) {
        const text = el(guess.right ? "b" : "s", {}, guess.word);
        const chip = el("li", { class: guess.right ? "right" : null }, text);
        guesses.prepend(chip);
        if (guess === event) flyIn(chip);
      }
    }
    this.#guessed = guessed;
  }

  /**
   * What each is doing. Typing wears off without any event.
   * @param {DrawContext} context
   */
  drawStates(context) {
    for (const [seat, { state }] of this.#columns.entries()) {
      state.textContent = describeState(seat, context);
    }
  }
}

/**
 * @param {number} seat
 * @param {DrawContext} context
 */
function holdings(seat, { shown: { word, lengths } }) {
  if (word?.maker === seat) return [icon("cards"), "Ordet"];
  if (!word) {
    const length = lengths[seat] ?? 0;
    const cards = Array.from({ length }, () => el("i", { class: "laid" }));
    return [...cards, length > 0 && spoken(`${length} kort.`)];
  }
  const left = tokensLeft(word, seat);
  const coin = (/** @type {number} */ n) => el("i", { class: n < left ? "coin" : "coin spent" });
  return [...Array.from({ length: TOKENS }, (_, n) => coin(n)), spoken(`${left} gæt tilbage.`)];
}

/**
 * @param {number} seat
 * @param {DrawContext} context
 */
function describeState(seat, context) {
  const { view, shown, current } = context;
  const { left, invited_back, stand_in, away, kind } = view.players[seat];
  if (left) return "Gået";
  if (invited_back) return "Inviteret";
  if (stand_in) return "Afløst";
  if (away) return "Væk";
  if (!shown.word) return shown.lengths[seat] ? "Klar" : "Tænker …";
  if (!current || kind !== "person") return "";
  if (typists(context).includes(seat)) return "Skriver …";
  if (view.waiting_for.includes(seat)) return view.phase === "voting" ? "Stemmer …" : "";
  return view.guessers.includes(seat) ? "Klar" : "";
}

/**
 * Shows a guess large under the cards, and lets it fly to its column.
 * @param {HTMLElement} chip
 */
function flyIn(chip) {
  const [from, to] = [byId("headline"), chip].map((each) => each.getBoundingClientRect());
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  const large = `translate(${x}px, ${y}px) scale(2.6) rotate(-2deg)`;
  const frames = [
    { transform: "translateY(8rem) scale(0.6)", opacity: 0, easing: "ease-out" },
    { transform: large, opacity: 1, offset: 0.22 },
    { transform: large, offset: 0.72, easing: "ease-in-out" },
    { transform: "none" },
  ];
  animate(chip, frames, { duration: FLIGHT_MS, easing: "linear" });
}
