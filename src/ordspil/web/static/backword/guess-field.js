/** The guess: a real text field, drawn as the word's letters with the known ones filled in. */

import { byId, el, fill, icon } from "../common/dom.js";
import { toLetters } from "../common/letters.js";
import { describeCards } from "./narration.js";

/** @import { Word } from "./types.js" */

const KEY_ROWS = ["QWERTYUIOPÅ", "ASDFGHJKLÆØ", "ZXCVBNM"];

export class GuessField {
  input = byId("guess", HTMLInputElement);
  #known = "";
  #length = 0;
  #forward = false;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    const { input } = this;
    this.#onChange = onChange;
    input.addEventListener("input", (event) => {
      // Rewriting the text in the middle of a dead key or a phone's suggestion would break it.
      const composing = event instanceof InputEvent && event.isComposing;
      if (composing && input.value.length <= this.#length) this.#draw();
      else this.#write(this.#typed);
    });
    input.addEventListener("click", () => input.setSelectionRange(99, 99));
    fill(byId("keys"), this.#keys());
  }

  /** All the letters in the field. With one missing, it is too short. */
  get word() {
    return this.#letters().join("");
  }

  get isEmpty() {
    return this.#typed === "";
  }

  /**
   * @param {Word} word
   * @param {string} direction
   */
  ask(word, direction) {
    this.#known = word.turned;
    this.#length = word.length;
    this.#forward = direction === "forward";
    this.input.setAttribute("aria-label", `Dit gæt: ${describeCards(word, direction)}`);
    this.input.value = "";
    this.#draw();
  }

  clear() {
    this.#write("");
  }

  get #typed() {
    return toLetters(this.input.value).slice(0, this.#length);
  }

  /** Where the typed letters begin: people type the whole word, or only what is missing. */
  get #start() {
    const [typed, known] = [this.#typed, this.#known];
    const retyping = typed !== "" && (typed.startsWith(known) || known.startsWith(typed));
    return this.#forward && !retyping ? known.length : 0;
  }

  /** @param {number} place */
  #knownAt(place) {
    return this.#known[this.#forward ? place : place - this.#length + this.#known.length] ?? "";
  }

  #letters() {
    const [typed, start] = [this.#typed, this.#start];
    return Array.from({ length: this.#length }, (_, n) => typed[n - start] ?? this.#knownAt(n));
  }

  /** @param {string} text */
  #write(text) {
    this.input.value = text;
    const fitting = this.#typed.slice(0, this.#length - this.#start);
    if (fitting !== text) this.input.value = fitting;
    this.#draw();
    this.#onChange();
  }

  #draw() {
    const letters = this.#letters();
    const slots = letters.map((letter, place) => {
      const slot = el("span", { class: "slot" }, letter);
      const known = this.#knownAt(place);
      if (known) slot.classList.add(letter === known ? "known" : "clash");
      slot.classList.toggle("next", place === letters.indexOf(""));
      return slot;
    });
    fill(byId("slots"), slots);
  }

  /** A touch screen gets its own keys, with Æ, Ø and Å, that cover nothing and correct nothing. */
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
