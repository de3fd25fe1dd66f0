/** The panel for guessing: who guesses, the guess, and finishing with the letter. */

import { byId, el, fill, setAttribute } from "../common/dom.js";
import { toLetters } from "../common/letters.js";
import { shake } from "../common/motion.js";
import { GuessField } from "./guess-field.js";
import { tokenHolders } from "./shown-game.js";

/** @import { Controls, DrawContext, Word } from "./types.js" */

export class GuessingPanel {
  /** @type {DrawContext | null} */
  #context = null;
  /** @type {number[]} */
  #seats = [];
  /** Which word the field asks about, and at which card. */
  #asking = { word: "", turned: "" };
  #panel = byId("guessing", HTMLFormElement);
  #picker = byId("guessers");
  #field = new GuessField(() => this.#typed());
  #controls;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
    this.#panel.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#guess();
    });
    this.#picker.addEventListener("change", () => {
      controls.showMistake("");
      controls.typing();
    });
    // The second click of a double click would meet the next card.
    byId("wait").onclick = ({ detail }) => detail > 1 || this.#wait();
    // A press on a button leaves the focus, and so a phone's keyboard, where it is.
    this.#panel.addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    });
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /**
   * @param {DrawContext} context
   * @param {Word} word
   */
  draw(context, word) {
    const { view, shown, names } = context;
    this.#context = context;
    const asking = { word: `${shown.round} ${word.maker}`, turned: word.turned };
    const isSameWord = asking.word === this.#asking.word;
    const isNewCard = !isSameWord || asking.turned !== this.#asking.turned;
    if (isNewCard) this.#field.ask(word, view.options.direction, isSameWord);
    this.#asking = asking;

    // Each card asks anew who guesses, so that nobody spends the last guesser's token by mistake.
    // Someone who is in the middle of a guess stays chosen.
    const seats = tokenHolders(word, view.seats);
    if ((isNewCard && this.#field.isEmpty) || String(seats) !== String(this.#seats)) {
      const choice = (/** @type {number} */ seat) => {
        const attributes = { type: "radio", name: "guesser", value: seat };
        const radio = el("input", { ...attributes, checked: seats.length === 1 });
        return el("label", {}, radio, el("span", {}, names.label(seat)));
      };
      fill(this.#picker, seats.map(choice));
    }
    this.#seats = seats;
    this.#picker.hidden = view.seats.length === 1;

    const isLast = word.turned.length + 1 === word.length;
    const othersToo = view.waiting_for.some((seat) => !view.seats.includes(seat));
    const turning = isLast ? "Vis ordet" : "Vend næste kort";
    byId("wait").textContent = othersToo && context.current ? "Klar til næste kort" : turning;
    this.#enable();
  }

  get #mayWait() {
    const { current, view } = this.#context ?? {};
    return Boolean(current && view?.waiting_for.some((seat) => view.seats.includes(seat)));
  }

  #enable() {
    setAttribute(byId("wait"), "aria-disabled", !this.#mayWait);
    setAttribute(
      byId("send-guess"),
      "aria-disabled",
      !this.#context?.current || this.#field.isEmpty,
    );
  }

  #typed() {
    this.#controls.showMistake("");
    if (!this.#field.isEmpty) this.#controls.typing();
    this.#enable();
  }

  async #guess() {
    if (!this.#context?.current || this.#field.isEmpty) return;
    const picked = this.#picker.querySelector("input:checked");
    if (!(picked instanceof HTMLInputElement)) {
      shake(this.#picker);
      return this.#controls.showMistake("Vælg først, hvem der gætter.");
    }
    const { word } = this.#field;
    if (!(await this.#controls.send({ type: "guess", word }, Number(picked.value)))) {
      return shake(byId("slots"));
    }
    if (word === this.#field.word) this.#field.clear();
  }

  #wait() {
    if (this.#mayWait) this.#controls.send({ type: "wait" }, null);
  }

  /**
   * A letter typed anywhere goes to the field, and a space in an empty field finishes the letter.
   * @param {KeyboardEvent} event
   */
  #onKey(event) {
    const { key, target } = event;
    const { input } = this.#field;
    if (this.#panel.hidden || event.metaKey || document.querySelector("dialog[open]")) return;
    if (key === " " && target === input && this.#field.isEmpty) {
      event.preventDefault();
      if (!event.repeat) this.#wait();
    } else if (key === "Dead" || key === "Backspace" || (key.length === 1 && toLetters(key))) {
      if (!event.ctrlKey || event.altKey || key === "v") input.focus();
    }
  }
}
