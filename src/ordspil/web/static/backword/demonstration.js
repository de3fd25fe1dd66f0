/** A round of Backword, shown in 30 seconds. Import it when it is needed; it needs cards.css. */

import { TARGET, TOKENS } from "../common/constants.js";
import { inWords } from "../common/danish.js";
import { dialogActions, openDialog } from "../common/dialog.js";
import { button, el, fill } from "../common/dom.js";
import { reducedMotion } from "../common/motion.js";
import { card, layOut, turnCard } from "./cards.js";

/**
 * @typedef {object} Scene
 * @property {number} seconds
 * @property {string} label
 * @property {string} cards From the left. A dot lies face down.
 * @property {string} text
 * @property {number} [won] How many cards, from the left, go to the guesser.
 * @property {string} [guess] In reading order.
 * @property {"wrong" | "right"} [verdict]
 * @property {number} [tokens]
 */

/** @type {Scene[]} */
const SCENES = [
  { seconds: 2.5, label: "Dine kort", cards: "LSBONKUE", text: "Alle får en hånd med bogstaver." },
  { seconds: 3, label: "Dit ord", cards: "SKOLEN", text: "Lav et ord af dem, gerne et langt." },
  { seconds: 3, label: "Dit ord", cards: "......", text: "Læg det, så ingen kan se det." },
  {
    seconds: 4.5,
    label: "Rævens ord",
    cards: "N.....",
    guess: "_____N",
    tokens: TOKENS,
    text: "Gæt de andres ord. Sidste bogstav vendes først.",
  },
  {
    seconds: 4.5,
    label: "Rævens ord",
    cards: "NE....",
    guess: "MORGEN",
    verdict: "wrong",
    tokens: TOKENS - 1,
    text: `Du har ${inWords(TOKENS)} gæt til hvert ord. MORGEN er forkert.`,
  },
  {
    seconds: 4,
    label: "Rævens ord",
    cards: "NEVA..",
    guess: "__AVEN",
    tokens: TOKENS - 1,
    text: "Du kan også vente på flere kort. Hvad ender på AVEN?",
  },
  {
    seconds: 5,
    label: "Du +2 · Ræven +4",
    cards: "GRAVEN",
    won: 2,
    guess: "GRAVEN",
    verdict: "right",
    tokens: TOKENS - 2,
    text: "GRAVEN! Du får 1 point for hvert skjult kort, og Ræven får 1 for hvert vendt.",
  },
  {
    seconds: 3.5,
    label: "Dit ord: +6",
    cards: "SKOLEN",
    won: 6,
    text: `Gætter ingen dit ord, får du det hele. Først til ${TARGET} point vinder.`,
  },
];
const ROOM = Math.max(...SCENES.map(({ cards }) => cards.length));

const styled = new Promise((done) => {
  const { href } = new URL("demonstration.css", import.meta.url);
  document.head.append(el("link", { rel: "stylesheet", href, onload: done, onerror: done }));
});

/** Its text is as large as its parent's. It stops when it is taken out of the page. */
class Demonstration {
  #label = el("p", { class: "demo-label" });
  #cards = el("div", { class: "cards" });
  #guess = el("div", { class: "demo-guess" });
  #text = el("p", { class: "demo-text", "aria-live": "polite" });
  #steps = SCENES.map(() => el("i"));
  #scene = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #loops;
  #onChange;
  playing = true;

  element = el(
    "div",
    { class: "demo" },
    el("div", { class: "felt", "aria-hidden": true }, this.#label, this.#cards, this.#guess),
    el("div", { class: "demo-steps", "aria-hidden": true }, this.#steps),
    this.#text,
  );

  /** @param {{loops?: boolean, onChange?: () => void}} options */
  constructor({ loops = false, onChange }) {
    this.#loops = loops;
    this.#onChange = onChange;
  }

  get atEnd() {
    return this.#scene === SCENES.length - 1;
  }

  next() {
    this.#scene = (this.#scene + 1) % SCENES.length;
    this.play(this.playing);
  }

  /** @param {boolean} playing False holds the scene until `next`. */
  play(playing) {
    this.playing = playing;
    this.#draw(SCENES[this.#scene]);
    clearTimeout(this.#timer);
    if (playing && (this.#loops || !this.atEnd)) {
      const onward = () => this.element.isConnected && this.next();
      this.#timer = setTimeout(onward, 1000 * SCENES[this.#scene].seconds);
    }
    this.#onChange?.();
  }

  /** @param {Scene} scene */
  #draw({ label, cards, text, won = 0, guess = "", verdict, tokens }) {
    this.#label.textContent = label;
    this.#text.textContent = text;
    const letters = [...cards].map((letter) => letter.replace(".", ""));
    if (this.#cards.children.length !== letters.length) {
      layOut(
        this.#cards,
        letters.map((letter) => card(letter)),
        ROOM,
      );
    }
    for (const [place, each] of [...this.#cards.children].entries()) {
      turnCard(each, letters[place]);
      each.classList.toggle("won", place < won);
    }
    const coins = Array.from({ length: tokens === undefined ? 0 : TOKENS }, (_, n) =>
      el("i", { class: n < (tokens ?? 0) ? null : "spent" }),
    );
    fill(this.#guess, guess && el("b", { class: verdict }, guess), coins);
    for (const [number, step] of this.#steps.entries()) {
      step.classList.toggle("done", number <= this.#scene);
    }
  }
}

/** An element that shows the demonstration over and over, for a screen that people wait at. */
export async function loopingDemonstration() {
  await styled;
  const demonstration = new Demonstration({ loops: true });
  demonstration.element.querySelector("[aria-live]")?.removeAttribute("aria-live");
  demonstration.play(true);
  return demonstration.element;
}

/**
 * Shows it in a dialog. With reduced motion, it moves only by a press.
 * @param {AbortSignal} [signal] Closes it.
 */
export async function showDemonstration(signal) {
  await styled;
  if (signal?.aborted) return;
  const demonstration = new Demonstration({ onChange: label });
  const pause = button("", () => demonstration.play(!demonstration.playing));
  const next = button("", () => demonstration.next());
  const leave = el("button", { type: "button", class: "button primary", autofocus: true });
  function label() {
    const { playing, atEnd } = demonstration;
    pause.textContent = playing ? "Pause" : "Afspil";
    next.textContent = atEnd ? "Se igen" : "Næste";
    leave.textContent = atEnd ? "Færdig" : "Spring over";
  }
  demonstration.play(!reducedMotion());
  await openDialog({
    title: "Sådan spiller du",
    kind: "demo-dialog",
    signal,
    content(close) {
      leave.onclick = () => close();
      return [demonstration.element, dialogActions(pause, next, leave)];
    },
  });
}
