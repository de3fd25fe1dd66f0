/** The guess: a real text field, drawn as the word's letters with the known ones filled in. */

import { byId, el, fill, icon } from "../common/dom.js";
import { toLetters } from "../common/letters.js";
import { carryGuess, fitGuess } from "./guess.js";
import { describeCards } from "./narration.js";

/** @import { Word } from "./types.js" */

const KEY_ROWS = ["QWERTYUIOPÅ", "ASDFGHJKLÆØ", "ZXCVBNM"];

export class GuessField {
  input = byId("guess", HTMLInputElement);
  /** @type {import("./guess.js").Clue} */
  #clue = { length: 0, turned: "", forward: false };
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    const { input } = this;
    this.#onChange = onChange;
    input.addEventListener("input", (event) => {
      // Rewriting the text in the middle of a dead key or a phone's suggestion would break it.
      const composing = event instanceof InputEvent && event.isComposing;
      if (!composing || input.value.length > this.#clue.length) return this.#write(this.#typed);
      this.#draw();
      onChange();
    });
    input.addEventListener("click", () => input.setSelectionRange(99, 99));
    fill(byId("keys"), this.#keys());
  }

  /** All the letters in the field. With one missing, it is too short. */
  get word() {
    return this.#guess.slots.map(({ letter }) => letter).join("");
  }

  get isEmpty() {
    return this.#typed === "";
  }

  /**
   * @param {Word} word
   * @param {string} direction
   * @param {boolean} isSameWord Whether what has been typed was meant for it.
   */
  ask(word, direction, isSameWord) {
    const before = this.#clue;
    this.#clue = { length: word.length, turned: word.turned, forward: direction === "forward" };
    this.input.setAttribute("aria-label", `Dit gæt: ${describeCards(word, direction)}`);
    const text = isSameWord ? carryGuess(before, this.#clue, this.input.value) : "";
    if (text !== toLetters(this.input.value)) this.input.value = text;
    this.#draw();
  }

  clear() {
    this.#write("");
  }

  get #guess() {
    return fitGuess(this.#clue, this.input.value);
  }

  get #typed() {
    return this.#guess.typed;
  }

  /** @param {string} text */
  #write(text) {
    this.input.value = fitGuess(this.#clue, text).typed;
    this.#draw();
    this.#onChange();
  }

  #draw() {
    const { slots, next } = this.#guess;
    const isFull = slots.every(({ letter }) => letter !== "");
    const elements = slots.map(({ letter, known }, place) => {
      const slot = el("span", { class: "slot" }, letter);
      if (known) slot.classList.add(letter === known ? "known" : "clash");
      slot.classList.toggle("next", place === next && !isFull);
      return slot;
    });
    fill(byId("slots"), elements);
  }

  /** A touch screen gets keys in the page, with Æ, Ø and Å and without autocorrect. */
  #keys() {
    /** @type {(label: string | Node, name: string, change: () => string) => HTMLElement} */
    const key = (label, name, change) => {
      const onclick = () => this.#write(change());
      return el("button", { type: "button", tabindex: -1, "aria-label": name, onclick }, label);
    };
    const letters = [...KEY_ROWS.join("")].map((each) => key(each, each, () => this.#typed + each));
    return [...letters, key(icon("backspace"), "Slet", () => this.#typed.slice(0, -1))];
  }
}
