/** The middle of the table: the cards, whose they are, and the guesses. */

import { byId, el, fill, spoken } from "../common/dom.js";
import { showWords } from "../common/word-card.js";
import { layFaceDown, turnCard } from "./cards.js";
import { paint } from "./marks.js";
import { describeCards } from "./narration.js";

/** @import { DrawContext, Word } from "./types.js" */

const row = byId("cards");
const guesses = byId("guesses");
/** Which cards lie in the row. They stay there from one draw to the next, so that they can turn. */
let lying = "";

/**
 * @param {DrawContext} context
 * @param {boolean} composing Whether a hand is using the felt to make its word.
 */
export function drawFelt(context, composing) {
  const { shown, view } = context;
  const word = shown.winner === null ? shown.word : null;
  byId("round").textContent = `Runde ${shown.round}`;
  row.hidden = composing;
  if (shown.winner !== null) showEnd(view.seats.some((seat) => view.winners.includes(seat)));
  else if (word) showWord(word, context);
  else showLaying(context, composing);
  drawGuesses(word, context);

  // A shortcut for pointers. The notice and the score pad have the same, as buttons.
  const revealed = word?.revealed?.word;
  row.onclick = revealed ? () => showWords([revealed]) : null;
  row.classList.toggle("readable", Boolean(revealed));
}

/** @param {boolean} won Whether a winner is at this screen. */
function showEnd(won) {
  const letters = won ? "SEJR" : "TAK";
  show("end", [...letters], won ? "Spillet er slut" : "Tak for spillet", letters);
  row.classList.toggle("victory", won);
  for (const each of row.children) each.classList.toggle("won", won);
}

/**
 * @param {DrawContext} context
 * @param {boolean} composing
 */
function showLaying({ shown, view }, composing) {
  const own = view.seats.length === 1 ? shown.lengths[view.seats[0]] : null;
  const faces = Array(own ?? view.options.hand_size).fill("");
  const waiting = own ? "Dit ord er lagt" : "Alle laver et ord";
  const caption = composing ? "Lav et ord" : waiting;
  show(`${shown.round} ${own}`, faces, caption, `${faces.length} skjulte kort`);
}

/**
 * The guesses, newest first. Until there is one, their place says how the cards are read.
 * @param {Word | null} word
 * @param {DrawContext} context
 */
function drawGuesses(word, { view, names }) {
  const made = word?.guesses ?? [];
  for (const { seat, word: guess, right } of made.slice(guesses.childElementCount)) {
    const who = paint(el("small", {}, names.label(seat)), view.players[seat]);
    const verdict = spoken(right ? ", rigtigt" : ", forkert");
    const text = el(right ? "b" : "s", {}, guess);
    guesses.prepend(el("li", { class: right ? "right" : null }, who, " ", text, verdict));
    guesses.scrollTo(0, 0);
  }
  guesses.hidden = made.length === 0;

  const reading = byId("reading");
  reading.hidden = !word || !guesses.hidden || Boolean(word.revealed);
  const forward = view.options.direction === "forward";
  const lead = forward ? "Ordet begynder med" : "Ordet ligger baglæns og ender på";
  reading.textContent = `${lead} ${word?.turned ?? ""}`;
}

/**
 * @param {Word} word
 * @param {DrawContext} context
 */
function showWord(word, { shown, view, names }) {
  const { direction } = view.options;
  const { revealed, turned, length, maker } = word;
  const known = [...(revealed?.word ?? turned)];
  if (direction === "backward") known.reverse();
  const faces = Array.from({ length }, (_, place) => known[place] ?? "");
  const label = revealed?.word ?? describeCards(word, direction);
  show(`${shown.round} word ${maker}`, faces, names.word(maker), label);

  row.style.setProperty("--first", String(revealed ? turned.length : length));
  row.classList.toggle("mirrored", Boolean(revealed) && direction === "backward");
  const guessed = revealed?.outcome === "guessed";
  for (const [place, each] of [...row.children].entries()) {
    each.classList.toggle("won", guessed && place >= turned.length);
  }
}

/**
 * @param {string} key Names the cards: another key clears the felt first.
 * @param {string[]} faces From the left; "" is a card that lies face down.
 * @param {string} caption
 * @param {string} label What a screen reader sees.
 */
function show(key, faces, caption, label) {
  byId("caption").textContent = caption;
  row.setAttribute("aria-label", label);
  if (key !== lying) {
    lying = key;
    fill(guesses);
    layFaceDown(row, faces.length);
  }
  for (const [place, letter] of faces.entries()) turnCard(row.children[place], letter);
}
