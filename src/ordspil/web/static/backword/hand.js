/** Making a word: cards go from the hand to the felt by tapping, dragging or typing. */

import { byId } from "../common/dom.js";
import { enableDrag } from "../common/drag.js";
import { listenForLetters } from "../common/letters.js";
import { glide, shake } from "../common/motion.js";
import { announce } from "../common/notify.js";
import { card, layOut } from "./cards.js";

/** @typedef {{letter: string, inHand: HTMLElement, inWord: HTMLElement}} Card */

const FEWEST_PLACES = 6;

export class Hand {
  /** @type {Card[]} */
  #cards = [];
  /** @type {Card[]} */
  #chosen = [];
  #hand = byId("hand");
  #draft = byId("draft");
  #listener;
  #forgetTyped;

  /** @param {{onChange(): void, onEnter(): void, onMissing(letter: string): void}} listener */
  constructor(listener) {
    this.#listener = listener;
    const { field, reset } = listenForLetters("Skriv dit ord", {
      active: () => this.#cards.length > 0,
      onLetter: (letter) => this.#type(letter),
      onBackspace: () => this.#choose(this.#chosen.slice(0, -1)),
      onEnter: listener.onEnter,
    });
    this.#hand.after(field);
    this.#forgetTyped = reset;
    enableDrag(byId("table"), "button.card:not([aria-pressed=true])", {
      onDrop: (item, point, ghost) => this.#drop(item, point, ghost),
      onCancel: glide,
    });
  }

  get word() {
    return this.#chosen.map(({ letter }) => letter).join("");
  }

  /** @param {string} letters "" takes the hand off the page. */
  deal(letters) {
    this.#cards = [...letters].map((letter) => {
      const made = { letter, inHand: card(letter, "button"), inWord: card(letter, "button") };
      made.inHand.setAttribute("aria-label", letter);
      made.inWord.setAttribute("aria-label", `${letter}, tag kortet tilbage`);
      for (const each of [made.inHand, made.inWord]) each.onclick = () => this.#toggle(made);
      return made;
    });
    this.#chosen = [];
    this.#forgetTyped();
    this.#hand.classList.remove("settled");
    this.#layHand();
    this.#layWord();
  }

  /** @param {string} word Cards from the hand, in place of those chosen. */
  spell(word) {
    /** @type {Card[]} */
    const chosen = [];
    for (const letter of word) {
      const found = this.#cards.find((each) => each.letter === letter && !chosen.includes(each));
      if (found) chosen.push(found);
    }
    this.#choose(chosen);
  }

  shuffle() {
    const order = new Map(this.#cards.map((each) => [each, Math.random()]));
    this.#cards.sort((a, b) => Number(order.get(a)) - Number(order.get(b)));
    this.#hand.classList.add("settled");
    this.#gliding(() => this.#layHand());
  }

  /** @param {string} letter */
  #type(letter) {
    const free = this.#cards.find((each) => each.letter === letter && !this.#chosen.includes(each));
    if (free) this.#toggle(free);
    else {
      shake(this.#hand);
      this.#listener.onMissing(letter);
    }
    return Boolean(free);
  }

  /** @param {Card} toggled */
  #toggle(toggled) {
    const others = this.#chosen.filter((each) => each !== toggled);
    this.#choose(this.#chosen.includes(toggled) ? others : [...others, toggled]);
  }

  /**
   * Anywhere above the hand is the word.
   * @param {HTMLElement} item
   * @param {import("../common/drag.js").Point} point
   * @param {DOMRect} ghost
   */
  #drop(item, { x, y }, ghost) {
    const dropped = this.#cards.find(({ inHand, inWord }) => item === inHand || item === inWord);
    if (!dropped) return;
    const felt = byId("felt").getBoundingClientRect();
    const onFelt = x < felt.right && Math.min(y, ghost.y + ghost.height / 2) < felt.bottom;
    const chosen = this.#chosen.filter((each) => each !== dropped);
    const before = chosen.filter(({ inWord }) => {
      const { left, width } = inWord.getBoundingClientRect();
      return left + width / 2 < x;
    });
    if (onFelt) chosen.splice(before.length, 0, dropped);
    this.#choose(chosen);
    glide(this.#shownAs(dropped), ghost);
  }

  /** @param {Card[]} chosen */
  #choose(chosen) {
    const focused = this.#chosen.find(({ inWord }) => inWord === document.activeElement);
    this.#gliding(() => {
      this.#chosen = chosen;
      this.#layWord();
    });
    if (focused) this.#shownAs(focused).focus();
    announce(this.word ? [...this.word].join(" ") : "Ingen kort er valgt.");
    this.#listener.onChange();
  }

  /** @param {Card} each */
  #shownAs(each) {
    return this.#chosen.includes(each) ? each.inWord : each.inHand;
  }

  /** @param {() => void} move */
  #gliding(move) {
    const places = this.#cards.map((each) => this.#shownAs(each).getBoundingClientRect());
    move();
    for (const [n, each] of this.#cards.entries()) glide(this.#shownAs(each), places[n]);
  }

  #layHand() {
    layOut(
      this.#hand,
      this.#cards.map(({ inHand }) => inHand),
    );
  }

  #layWord() {
    const cards = this.#chosen.map(({ inWord }) => inWord);
    layOut(this.#draft, cards, Math.max(FEWEST_PLACES, cards.length));
    for (const each of this.#cards) {
      each.inHand.setAttribute("aria-pressed", String(this.#chosen.includes(each)));
    }
  }
}
