/** The drill in seven-tile anagrams. */

import { get, withRetries } from "../common/api.js";
import { listOf } from "../common/danish.js";
import { byId, el, fill, tile } from "../common/dom.js";
import { figures } from "../common/figures.js";
import { listenForLetters } from "../common/letters.js";
import { animate, glide, shake } from "../common/motion.js";
import { announce } from "../common/notify.js";
import { playSound } from "../common/sounds.js";
import { glossary, runRounds, showFeedback, showPart, showProgress, showSummary } from "./drill.js";
import { Jumble } from "./jumble.js";
import { isResting, rest } from "./resting.js";
import { meaning, praise } from "./wording.js";

/** @import { Anagram, DrillWord } from "../common/types.js" */
/** @import { Mark } from "./drill.js" */
/** @import { Piece } from "./jumble.js" */

/** @type {Anagram[]} */
let racks = [];
/** @type {{answer: DrillWord, mark: Mark}[]} */
let results = [];
/** @type {Jumble} */
let jumble;
/** @type {Map<Piece, HTMLElement>} A tile keeps its element, so that it can glide. */
let tiles = new Map();
let isOpen = false;

async function start() {
  ({ racks } = await withRetries(() => get("/api/drills/anagrams")));
  results = [];
  showPart("question");
  ask();
}

function ask() {
  if (results.length === racks.length) return finish();
  jumble = new Jumble(racks[results.length]);
  tiles = new Map(jumble.pieces.map((piece) => [piece, tileFor(piece)]));
  setOpen(true);
  draw();
  showFeedback("", ["Tryk på brikkerne i den rigtige rækkefølge."]);
  sayLetters();
}

/** @param {Piece} piece */
function tileFor(piece) {
  const button = tile(piece.letter, undefined, "button");
  button.addEventListener("click", () => change(() => jumble.toggle(piece)));
  return button;
}

/** @param {boolean} open */
function setOpen(open) {
  isOpen = open;
  byId("tools").hidden = !open;
  byId("onward").hidden = open;
  byId("stage").classList.remove("right");
  rest([byId(open ? "give-up" : "next"), byId("hint")]);
  showProgress(
    results.map(({ mark }) => mark),
    racks.length,
  );
}

/** @param {() => unknown} edit */
function change(edit) {
  if (!isOpen) return;
  const before = jumble.word;
  edit();
  draw();
  if (jumble.word === before) return;
  if (jumble.found) return settle(jumble.found);
  if (jumble.isFull) {
    showFeedback(`${jumble.word} står ikke i ordlisten.`, [clue()], "wrong");
    shake(byId("word"));
    playSound("miss");
    return;
  }
  if (before.length === jumble.pieces.length) showFeedback("", [clue() || "Prøv igen."]);
  announce([...jumble.word].join(" "));
  playSound("tile");
}

function draw() {
  const focused = document.activeElement;
  const before = [...tiles.values()].map((button) => button.getBoundingClientRect());
  const { pieces, laid, given } = jumble;
  const slot = (/** @type {Piece | undefined} */ piece) =>
    el("span", {}, piece && tiles.get(piece));
  const word = pieces.map((_, index) => slot(laid[index]));
  const loose = pieces.map((piece) => slot(laid.includes(piece) ? undefined : piece));
  fill(byId("word"), word);
  fill(byId("loose"), loose);
  for (const [index, [piece, button]] of [...tiles].entries()) {
    button.classList.toggle("marked", laid.slice(0, given).includes(piece));
    glide(button, before[index]);
    if (button === focused) button.focus();
  }
}

/** @param {DrillWord} answer */
function settle(answer) {
  const wasShown = jumble.given >= jumble.pieces.length - 1;
  results.push({ answer, mark: wasShown ? "wrong" : jumble.given > 0 ? "helped" : "right" });
  setOpen(false);
  const others = jumble.answers.filter((other) => other !== answer).map(({ word }) => word);
  const also = others.length > 0 ? `Brikkerne giver også ${listOf(others)}.` : "";
  byId("next").focus();
  if (wasShown) return showFeedback(`Svaret var ${answer.word}.`, [meaning(answer), also]);
  showFeedback(`${answer.word}!`, [meaning(answer), also], "right");
  byId("stage").classList.add("right");
  playSound("bingo");
  for (const [index, slot] of [...byId("word").children].entries()) {
    animate(slot, [{}, { translate: "0 -30%" }, {}], { delay: 200 + 50 * index, duration: 320 });
  }
}

/** The first hint gives the meaning too, and then it stays. */
const clue = () => (jumble.given > 0 ? `Tip: ${jumble.answers[0].explanation}.` : "");

function hint() {
  if (isResting(byId("hint"))) return;
  change(() => jumble.giveAway(jumble.given < jumble.pieces.length - 2 ? 1 : Infinity));
  if (isOpen) showFeedback(`Ordet begynder med ${jumble.word}.`, [clue()]);
}

function sayLetters() {
  const loose = jumble.pieces.filter((piece) => !jumble.laid.includes(piece));
  announce(loose.map(({ letter }) => letter).join(", "));
}

function finish() {
  const count = (/** @type {Mark} */ kind) => results.filter(({ mark }) => mark === kind).length;
  showSummary(
    praise((count("right") + count("helped") / 2) / racks.length),
    figures({ "Fundet selv": count("right"), "Med tip": count("helped"), Vist: count("wrong") }),
    glossary(results.map(({ answer }) => [answer.word, meaning(answer)])),
  );
}

const { field } = listenForLetters("Skriv ordet", {
  onLetter: (letter) => change(() => jumble.type(letter)),
  onBackspace: () => change(() => jumble.takeBack(1)),
  active: () => isOpen,
});
byId("question").append(field);
addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !document.querySelector("dialog[open]")) change(() => jumble.takeBack());
});
byId("shuffle").addEventListener("click", () => {
  change(() => jumble.shuffle());
  sayLetters();
});
byId("take-back").addEventListener("click", () => change(() => jumble.takeBack()));
byId("hint").addEventListener("click", hint);
byId("give-up").addEventListener("click", () => {
  if (!isResting(byId("give-up"))) change(() => jumble.giveAway(Infinity));
});
byId("next").addEventListener("click", () => {
  if (isResting(byId("next"))) return;
  ask();
  if (isOpen) byId("prompt").focus();
});
runRounds(start, "prompt");
