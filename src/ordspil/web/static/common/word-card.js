/** What the word list says about a word, and suggesting one that it lacks. */

import { get, post } from "./api.js";
import { MAX_WORD_LENGTH, MIN_WORD_LENGTH } from "./constants.js";
import { openDialog } from "./dialog.js";
import { button, el, fill, icon, spoken, tile } from "./dom.js";
import { announce, showError } from "./notify.js";

/** @import { CheckedWord, CheckedWords } from "./types.js" */

// The module loads its own style sheet, so that a page needs only to import it.
document.head.append(
  el("link", { rel: "stylesheet", href: new URL("word-card.css", import.meta.url).href }),
);

/** @param {string[]} words */
export const checkWords = (words) => get("/api/words/check", { word: words });

let showing = false;

/**
 * Opens a dialog with a card for each word. One that the list lacks offers "Foreslå ordet".
 * @param {string[]} words
 */
export async function showWords(words) {
  if (showing || words.length === 0) return;
  showing = true;
  try {
    const checked = await checkWords(words);
    const content = () => wordCards(checked);
    await openDialog({ title: "Ordbog", kind: "word-cards", content });
  } catch (error) {
    showError(error);
  } finally {
    showing = false;
  }
}

/**
 * A small button for beside a refusal. It opens the words' cards, where each can be suggested.
 * @param {string[]} words
 */
export function suggestButton(words) {
  const label = words.length > 1 ? "Foreslå ordene" : "Foreslå ordet";
  return button(label, () => showWords(words), "small");
}

/**
 * A card for each word, and whom to ask if one is missing.
 * @param {CheckedWords} checked
 * @param {"h2" | "h3"} [heading]
 */
export function wordCards({ words, contact }, heading = "h3") {
  const isMissing = words.some((entry) => entry.playable && !entry.valid && !entry.letter_word);
  return [...words.map((entry) => wordCard(entry, heading)), isMissing && whomToAsk(contact)];
}

/** @param {CheckedWords["contact"]} contact */
function whomToAsk({ name, address, url }) {
  if (!name && !url) return null;
  const link = el("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, address);
  return el(
    "p",
    { class: "word-contact muted" },
    name && `${name} tager stilling til forslagene. `,
    url && ["Du kan også skrive til ", link],
  );
}

/**
 * @param {CheckedWord} entry
 * @param {"h2" | "h3"} heading
 */
function wordCard(entry, heading) {
  return el(
    "article",
    { class: entry.valid || entry.letter_word ? "word-card" : "word-card refused" },
    el(heading, {}, spelt(entry.word)),
    entry.valid ? explanation(entry) : entry.letter_word ? letterWord(entry) : refusal(entry),
  );
}

/**
 * A word in tiles that shrink to keep it on one line.
 * @param {string} word
 */
export function spelt(word) {
  const tiles = [...word].map((letter) => tile(letter));
  const row = el("span", { class: "tiles", "aria-hidden": true }, tiles);
  row.style.setProperty("--letters", String(tiles.length));
  const name = spoken(word.toUpperCase());
  return el("span", { class: "spelt" }, row, name);
}

/** @param {CheckedWord} entry */
function explanation({ word, common, known, rude, meanings }) {
  const mark = rude ? "Groft ord" : !common && (known ? "Mindre almindeligt" : "Sjældent");
  const bare = { lemma: word.toLowerCase(), word_class: "", forms: [], explanation: null };
  return [
    verdict("check", "Står i ordlisten", mark && el("span", { class: "badge" }, mark)),
    el("ul", { class: "meanings" }, (meanings.length > 0 ? meanings : [bare]).map(meaningRow)),
  ];
}

/** @param {CheckedWord["meanings"][number]} meaning */
function meaningRow({ lemma, word_class, forms, explanation }) {
  return el(
    "li",
    {},
    el(
      "p",
      {},
      el("strong", {}, lemma),
      " ",
      word_class && el("i", {}, word_class),
      forms.map((form) => el("span", {}, form)),
    ),
    ordnetLink(lemma, "ordnet.dk"),
    explanation && el("p", { class: "explanation" }, explanation),
  );
}

/** @param {CheckedWord} entry */
function letterWord({ word, letter_word }) {
  const lemma = word.toLowerCase();
  const meaning = { lemma, word_class: "forkortelse", forms: [], explanation: letter_word };
  return [
    el("p", { class: "word-verdict conditional" }, "Tæller kun med husreglen Bogstavord"),
    el("ul", { class: "meanings" }, meaningRow(meaning)),
    el("p", { class: "muted" }, "Husreglen gælder Ordkamp og slås til under Nyt spil."),
  ];
}

const WHY_NOT = {
  name: "Er et navn, og navne tæller ikke",
  abbreviation: "Er en forkortelse og tæller ikke",
};

/** @param {CheckedWord} entry */
function refusal({ word, playable, why_not }) {
  const lengths = `${MIN_WORD_LENGTH} til ${MAX_WORD_LENGTH}`;
  if (!playable) return [verdict("close", `Et ord skal have ${lengths} bogstaver fra A til Å`)];
  const question = why_not ? "Er det også et almindeligt ord?" : "Er det et rigtigt ord?";
  const note = el("p", { class: "muted" }, `${question} Så hører vi gerne om det.`);
  const send = button([icon("plus"), "Foreslå ordet"], suggest, "primary");

  async function suggest() {
    if (send.hasAttribute("aria-disabled")) return;
    send.setAttribute("aria-disabled", "true");
    try {
      await post("/api/words/suggestions", { body: { word } });
      fill(send, icon("check"), "Foreslået");
      fill(note, "Tak for forslaget! Ordet kan først bruges, hvis det bliver godkendt.");
      announce(note.textContent ?? "");
    } catch (error) {
      send.removeAttribute("aria-disabled");
      showError(error);
    }
  }

  return [
    verdict("close", why_not ? WHY_NOT[why_not] : "Står ikke i ordlisten"),
    note,
    el("div", { class: "cluster" }, send, ordnetLink(word.toLowerCase(), "Søg på ordnet.dk")),
  ];
}

/**
 * @param {string} symbol
 * @param {...import("./dom.js").Child} text
 */
function verdict(symbol, ...text) {
  return el("p", { class: "word-verdict" }, icon(symbol), text);
}

/**
 * @param {string} lemma
 * @param {string} label
 */
function ordnetLink(lemma, label) {
  const href = `https://ordnet.dk/ddo/ordbog?query=${encodeURIComponent(lemma)}`;
  const name = `${label}: ${lemma}. Åbner i en ny fane`;
  const attributes = { href, target: "_blank", rel: "noopener noreferrer", "aria-label": name };
  return el("a", { class: "ordnet-link", ...attributes }, label, icon("external"));
}
