/** The panel for laying a word: the hand, the spelling help and the hint. */

import { ApiError, gameRequest } from "../common/api.js";
import { MIN_WORD_LENGTH } from "../common/constants.js";
import { confirmDialog } from "../common/dialog.js";
import { byId, fill, icon, setAttribute } from "../common/dom.js";
import { announce, clearAnnouncements, showError } from "../common/notify.js";
import { preview } from "../common/previews.js";
import { suggestButton } from "../common/word-card.js";
import { Hand } from "./hand.js";
import { saveDraft, savedDraft } from "./saved-draft.js";

/** @import { BackwordView } from "../common/types.js" */
/** @import { Controls } from "./types.js" */
/** @typedef {import("../common/types.js").Preview | null} Verdict Null when none came. */

const TYPING_PAUSE_MS = 200;
const CHECK_TIMEOUT_MS = 2500;

export class LayingPanel {
  /** @type {BackwordView | null} */
  #view = null;
  /** @type {{word: string, verdict: Promise<Verdict>} | null} */
  #asked = null;
  #timer = 0;
  #laying = false;
  #controls;
  #hand = new Hand({
    onChange: () => this.#changed(),
    onEnter: () => this.#lay(),
    onMissing: (letter) => this.#controls.showMistake(`Du har ikke noget ledigt ${letter}.`),
  });

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
    byId("lay").onclick = () => this.#lay();
    byId("shuffle").onclick = () => this.#hand.shuffle();
    byId("clear").onclick = () => this.#hand.spell("");
    byId("hint").onclick = () => this.#hint();
  }

  /** @param {BackwordView | null} view The view of the seat that makes a word, if any does. */
  draw(view) {
    const same = view?.round === this.#view?.round && view?.seat === this.#view?.seat;
    if (this.#view && !same) clearAnnouncements();
    this.#view = view;
    if (same) return;
    byId("draft").hidden = byId("spelling").hidden = !view;
    this.#hand.deal(view?.hand ?? "");
    this.#asked = null;
    this.#describe();
    if (!view?.hand) return;
    byId("hint").hidden = !view.options.hints;
    announce(`Dine kort er ${[...view.hand].join(", ")}.`);
    if (savedDraft(view)) this.#hand.spell(savedDraft(view));
  }

  get #helping() {
    return Boolean(this.#view?.options.spelling_help && !this.#view.options.any_word);
  }

  #changed() {
    if (this.#view) saveDraft(this.#view, this.#hand.word);
    this.#controls.showMistake("");
    this.#describe();
  }

  #describe() {
    const { word } = this.#hand;
    const note = byId("spelling");
    setAttribute(byId("lay"), "aria-disabled", word.length < MIN_WORD_LENGTH);
    clearTimeout(this.#timer);
    fill(note, word.length >= MIN_WORD_LENGTH && `${word.length} bogstaver`);
    if (word.length < MIN_WORD_LENGTH || !this.#helping) return;
    this.#timer = setTimeout(async () => {
      const verdict = await this.#verdict(word);
      if (word !== this.#hand.word) return;
      if (verdict?.legal)
        fill(note, icon("check"), `Står i ordlisten · op til ${word.length} point`);
      else if (isUnlisted(verdict)) fill(note, icon("warning"), whyUnlisted(verdict, word));
      announce(note.textContent ?? "");
      if (isUnlisted(verdict)) note.append(suggestButton([word]));
    }, TYPING_PAUSE_MS);
  }

  /**
   * A check that fails or is late says nothing about the word.
   * @param {string} word
   * @returns {Promise<Verdict>}
   */
  async #verdict(word) {
    if (!this.#view) return null;
    if (this.#asked?.word !== word) {
      const verdict = preview(this.#view, { word }).catch((error) => {
        if (!(error instanceof ApiError)) throw error;
        this.#asked = null;
        return null;
      });
      this.#asked = { word, verdict };
    }
    const late = new Promise((resolve) => setTimeout(resolve, CHECK_TIMEOUT_MS, null));
    return Promise.race([this.#asked.verdict, late]);
  }

  async #lay() {
    const [view, { word }] = [this.#view, this.#hand];
    if (!view || this.#laying) return;
    this.#laying = true;
    try {
      const verdict = this.#helping ? await this.#verdict(word) : null;
      if (isUnlisted(verdict) && !(await confirmUnlisted(word, view))) return;
      if (word !== this.#hand.word) return;
      if (await this.#controls.send({ type: "lay", word }, view.seat)) saveDraft(view, "");
    } finally {
      this.#laying = false;
    }
  }

  async #hint() {
    const view = this.#view;
    if (!view) return;
    try {
      const { word } = await gameRequest(view, "get", "/hint", { seat: view.seat });
      if (view.seat === this.#view?.seat) this.#hand.spell(word);
    } catch (error) {
      showError(error);
    }
  }
}

/** @param {Verdict} verdict */
const isUnlisted = (verdict) => verdict?.legal === false && verdict.reason === "not_a_word";

/** @type {Record<string, string>} */
const WHY_NOT = { name: "Navne tæller ikke", abbreviation: "Forkortelser tæller ikke" };

/**
 * @param {import("../common/types.js").Preview | null} verdict
 * @param {string} word
 */
function whyUnlisted(verdict, word) {
  const reasons = verdict?.legal === false && verdict.details.why_not;
  return WHY_NOT[Object(reasons)[word]] ?? "Står ikke i ordlisten";
}

/**
 * @param {string} word
 * @param {BackwordView} view
 */
function confirmUnlisted(word, { players, seat }) {
  const voters = players.some((player, n) => n !== seat && !player.level);
  const loss = `mister du ${word.length} point`;
  return confirmDialog({
    title: `${word} står ikke i ordlisten`,
    text: voters
      ? `De andre skal stemme om ordet. Afviser bare én af dem det, ${loss}.`
      : `Ordet tæller som en stavefejl, og så ${loss}.`,
    yes: "Læg det alligevel",
    danger: true,
  });
}
