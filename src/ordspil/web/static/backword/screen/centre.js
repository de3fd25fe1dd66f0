/** The middle of the screen: whose word it is, its cards, what is at stake, and the count. */

import { ApiError, get } from "../../common/api.js";
import { byId, el, fill } from "../../common/dom.js";
import { layFaceDown, turnCard } from "../cards.js";
import { mark } from "../marks.js";
import { describeCards, describeOutcome, VERDICTS } from "../narration.js";
import { secondsLeft, typists } from "../pace.js";

/** @import { DrawContext, Word } from "../types.js" */

const URGENT_SECONDS = 3;

export class Centre {
  #row = byId("cards");
  /** Which cards lie in the row. They stay there from one draw to the next, so that they can turn. */
  #lying = "";
  #meaning = { word: "", text: "" };
  #redraw;

  /** @param {() => void} redraw Is called when a word's meaning has come. */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {DrawContext} context */
  draw(context) {
    const { word } = context.shown;
    if (word) this.#drawWord(word, context);
    else this.#drawLaying(context);
  }

  /**
   * The server's limit has time for the page to catch up, so the count may stay full for a moment.
   * @param {DrawContext} context
   */
  drawCount(context) {
    const { view, current } = context;
    const [count, seconds] = [byId("count"), secondsLeft(context)];
    count.hidden = !current || seconds === null;
    if (seconds === null || view.count === null) return;
    const left = Math.min(view.count, seconds);
    count.textContent = String(Math.ceil(left));
    count.style.setProperty("--left", String(left / view.count));
    count.classList.toggle("urgent", left <= URGENT_SECONDS && typists(context).length === 0);
  }

  /** @param {DrawContext} context */
  #drawLaying({ view, shown, names, current }) {
    const faces = Array(view.options.hand_size).fill("");
    this.#lay(`${shown.round}`, faces, `${faces.length} skjulte kort`);
    this.#row.classList.add("fan");
    fill(byId("caption"), "Læg et hemmeligt ord");
    const late = view.waiting_for.filter((seat) => view.players[seat].kind === "person");
    const isNearlyDone = current && late.length > 0 && shown.lengths.some(Boolean);
    fill(byId("headline"), "Kortene er på jeres telefoner");
    const hint = "Lange ord giver flest point, hvis de er svære at gætte.";
    fill(byId("footnote"), isNearlyDone ? `Venter på ${names.object(...late)}` : hint);
  }

  /**
   * @param {Word} word
   * @param {DrawContext} context
   */
  #drawWord(word, context) {
    const { view, shown, names } = context;
    const { direction } = view.options;
    const { revealed, turned, length, maker } = word;
    const known = [...(revealed?.word ?? turned)];
    if (direction === "backward") known.reverse();
    const faces = Array.from({ length }, (_, place) => known[place] ?? "");
    this.#lay(`${shown.round} ${maker}`, faces, revealed?.word ?? describeCards(word, direction));
    this.#row.style.setProperty("--first", String(revealed ? turned.length : length));
    this.#row.classList.toggle("mirrored", Boolean(revealed) && direction === "backward");
    for (const [place, each] of [...this.#row.children].entries()) {
      each.classList.toggle("won", revealed?.outcome === "guessed" && place >= turned.length);
    }
    fill(byId("caption"), mark(view.players[maker]), el("span", {}, names.word(maker)));

    if (revealed) return this.#drawOutcome(word, revealed.word, context);
    const blanks = Array.from({ length: length - turned.length }, () => el("i"));
    const letters = [...turned].map((letter) => el("b", {}, letter));
    const slots = direction === "backward" ? [...blanks, ...letters] : [...letters, ...blanks];
    fill(byId("headline"), el("span", { class: "pattern", "aria-hidden": true }, slots));
    fill(byId("footnote"), `Et rigtigt gæt giver ${blanks.length} point`);
  }

  /**
   * @param {Word} word
   * @param {string} spelt
   * @param {DrawContext} context
   */
  #drawOutcome(word, spelt, { names }) {
    const { polled, score } = word;
    if (polled && !score) {
      fill(byId("headline"), `${spelt} står ikke i ordlisten`);
      fill(byId("footnote"), "Skal det tælle alligevel? Stem på telefonen.");
      return;
    }
    fill(byId("headline"), describeOutcome(word, names));
    if (spelt !== this.#meaning.word) this.#lookUp(spelt);
    fill(byId("footnote"), (score && VERDICTS[score.verdict]) || this.#meaning.text);
  }

  /**
   * A failure is not shown: many words have no explanation anyway.
   * @param {string} word
   */
  async #lookUp(word) {
    const meaning = { word, text: "" };
    this.#meaning = meaning;
    try {
      const { words } = await get("/api/words/check", { word: [word] });
      const [likeliest] = words[0].meanings;
      if (likeliest?.explanation) meaning.text = `${likeliest.lemma}: ${likeliest.explanation}`;
      this.#redraw();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }

  /**
   * @param {string} key Names the cards: another key deals them anew.
   * @param {string[]} faces From the left; "" is a card that lies face down.
   * @param {string} label What a screen reader sees.
   */
  #lay(key, faces, label) {
    const row = this.#row;
    row.setAttribute("aria-label", label);
    if (key !== this.#lying) {
      this.#lying = key;
      layFaceDown(row, faces.length);
    }
    for (const [place, letter] of faces.entries()) turnCard(row.children[place], letter);
  }
}
