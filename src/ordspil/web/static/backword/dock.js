/** Chooses and draws the panel under the cards: laying, guessing or a notice. */

import { gameRequest, withRetries } from "../common/api.js";
import { byId, fill } from "../common/dom.js";
import { announce, showError } from "../common/notify.js";
import { GuessingPanel } from "./guessing.js";
import { LayingPanel } from "./laying.js";
import * as notices from "./notices.js";
import { describePause } from "./pace.js";
import { tokenHolders } from "./shown-game.js";

/** @import { BackwordView } from "../common/types.js" */
/** @import { Controls, DrawContext } from "./types.js" */
/** @typedef {"laying" | "guessing" | "notice"} Panel */

export class Dock {
  /**
   * Around one screen, the view of the person who has asked to see their cards.
   * @type {BackwordView | null}
   */
  #private = null;
  /**
   * By round, since the view may be a round ahead of the shown game.
   * @type {string[]}
   */
  #ownWords = [];
  #showing = "";
  #laying;
  #guessing;
  #controls;
  #table;

  /**
   * @param {Controls} controls
   * @param {{redraw(): void, reclaim(): void, resume(): void}} table
   */
  constructor(controls, table) {
    this.#laying = new LayingPanel(controls);
    this.#guessing = new GuessingPanel(controls);
    this.#controls = controls;
    this.#table = table;
  }

  /**
   * @param {DrawContext} context
   * @returns {Panel}
   */
  draw(context) {
    const { view, shown } = context;
    if (view.seats.length === 1 && view.own_word) this.#ownWords[view.round] = view.own_word;
    const notice = this.#notice(context);
    const panel = notice ? "notice" : shown.word ? "guessing" : "laying";
    if (panel !== "laying") this.#private = null;
    this.#laying.draw(panel === "laying" ? (this.#private ?? view) : null);
    if (panel === "guessing" && shown.word) this.#guessing.draw(context, shown.word);

    // A notice is left alone while it says the same, or its buttons would lose a press.
    // The suggestion fills itself in.
    const texts = notice?.map((part) =>
      part instanceof Element && !part.matches(".suggestion") ? part.textContent : "",
    );
    const showing = texts?.join("\n") ?? panel;
    if (showing !== this.#showing) {
      this.#open(panel, notice ?? []);
      // Other notices repeat what the events have said.
      if (byId("notice").querySelector(".primary")) announce(texts?.slice(0, 2).join(". ") ?? "");
    }
    this.#showing = showing;
    return panel;
  }

  /**
   * @param {DrawContext} context
   * @returns {notices.Notice | null} Null when there is a word to make or to guess.
   */
  #notice(context) {
    const { view, shown, names, current } = context;
    const { word } = shown;
    if (shown.winner !== null) return notices.ending(context, shown.winner);
    if (view.paused_by) {
      return notices.paused(describePause(view.paused_by, names), this.#table.resume);
    }
    if (view.seats.every((seat) => view.players[seat].stand_in) && view.status === "playing") {
      return notices.standIn(context, this.#table.reclaim);
    }
    if (word?.revealed && word.polled && !word.score) {
      const asked = current && view.waiting_for.some((seat) => view.seats.includes(seat));
      return notices.vote(context, word.revealed, asked ? this.#controls : null);
    }
    if (word?.revealed) return notices.result(context, word);
    const watching = notices.watching(context, this.#ownWords[shown.round]);
    if (word) return tokenHolders(word, view.seats).length ? null : watching;
    const seat = view.seats.find((each) => !shown.lengths[each] && view.waiting_for.includes(each));
    if (seat === undefined || !current) return watching;
    if (view.seats.length === 1 || this.#private?.seat === seat) return null;
    return notices.handOver(names.label(seat), () => this.#showHand(view, seat));
  }

  /**
   * @param {BackwordView} view
   * @param {number} seat
   */
  async #showHand(view, seat) {
    const load = () => gameRequest(view, "get", "", { seat });
    this.#private = (await withRetries(load).catch(showError)) ?? null;
    this.#table.redraw();
  }

  /**
   * @param {Panel} panel
   * @param {notices.Notice} notice
   */
  #open(panel, notice) {
    const { activeElement, body } = document;
    const takesFocus = activeElement === body || Boolean(activeElement?.closest("#dock, #draft"));
    for (const id of ["laying", "guessing", "notice"]) byId(id).hidden = id !== panel;
    fill(byId("notice"), notice);
    // Not a button, which a key meant for the last panel would press, nor a field on a phone.
    const typing = panel === "guessing" && matchMedia("(pointer: fine)").matches;
    if (takesFocus) byId(typing ? "guess" : panel).focus({ preventScroll: true });
  }
}
