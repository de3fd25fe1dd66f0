/** The drill in two-letter words. */

import { get, withRetries } from "../common/api.js";
import { listOf } from "../common/danish.js";
import { byId, el, fill } from "../common/dom.js";
import { figures } from "../common/figures.js";
import { whoAmI } from "../common/me.js";
import { animate, shake } from "../common/motion.js";
import { announce } from "../common/notify.js";
import { playSound } from "../common/sounds.js";
import { recall, remember } from "../common/storage.js";
import { spelt } from "../common/word-card.js";
import { glossary, runRounds, showFeedback, showPart, showProgress, showSummary } from "./drill.js";
import { PairRound } from "./pairs.js";
import { isResting, rest } from "./resting.js";
import { meaning, praise, verdict } from "./wording.js";

/** @import { TwoLetterWords } from "../common/types.js" */

/** The words that were last answered rightly, with spaces between. */
const LEARNT = "practice.words";
const PAUSE_MS = { right: 450, wrong: 1200 };

const buttons = [byId("no"), byId("yes")];
const learnt = () => new Set(recall(LEARNT, "").split(" ").filter(Boolean));

/** @type {TwoLetterWords} */
let list;
/** @type {PairRound} */
let round;

async function start() {
  await whoAmI();
  list = await withRetries(() => get("/api/drills/two-letter-words"));
  round = new PairRound(list, learnt());
  showPart("question");
  showFeedback("", ["Nogle af ordene er sjældne. Gæt bare, så lærer du dem undervejs."]);
  showMarks();
  ask();
}

function ask() {
  byId("stage").classList.remove("right", "wrong");
  if (!round.current) return finish();
  const { letters } = round.current;
  fill(byId("pair"), spelt(letters));
  animate(byId("pair"), [{ opacity: 0, transform: "translateX(40px)" }, {}]);
  announce(`${[...letters].join(" ")}?`);
}

/** @param {boolean} isWord */
async function answer(isWord) {
  if (byId("question").hidden || isResting(buttons[0]) || !round.current) return;
  const { letters, word } = round.current;
  const mark = round.answer(isWord) ? "right" : "wrong";
  showFeedback(
    verdict(letters, word !== null, mark === "right"),
    word ? [meaning(word)] : [],
    mark,
  );
  showMarks();
  byId("stage").classList.add(mark);
  playSound(mark === "right" ? "hit" : "miss");
  if (mark === "wrong") shake(byId("pair"));
  await rest(buttons, PAUSE_MS[mark]);
  ask();
}

function showMarks() {
  const marks = [...round.firstAnswers.values()].map((isRight) => (isRight ? "right" : "wrong"));
  showProgress(marks, round.size);
}

function finish() {
  const answers = [...round.firstAnswers];
  const known = learnt();
  for (const [{ letters, word }, isRight] of answers) {
    if (word && isRight) known.add(letters);
    else known.delete(letters);
  }
  const stillListed = list.words.map(({ word }) => word).filter((word) => known.has(word));
  remember(LEARNT, stillListed.join(" "));
  const missed = answers.filter(([, isRight]) => !isRight).map(([pair]) => pair);
  const words = missed.flatMap(({ word }) => (word ? [[word.word, meaning(word)]] : []));
  const decoys = missed.filter(({ word }) => !word).map(({ letters }) => letters);
  const right = round.size - missed.length;
  showSummary(
    praise(right / round.size),
    figures({
      [`Rigtige af ${round.size}`]: right,
      [`Lært af ${list.words.length} ord`]: stillListed.length,
    }),
    missed.length > 0 && el("h3", {}, "Til næste gang"),
    words.length > 0 && glossary(words),
    decoys.length > 0 && el("p", { class: "muted" }, `${listOf(decoys)} står ikke i ordlisten.`),
  );
}

byId("no").addEventListener("click", () => answer(false));
byId("yes").addEventListener("click", () => answer(true));
addEventListener("keydown", ({ key, repeat, altKey, metaKey }) => {
  if (repeat || altKey || metaKey || document.querySelector("dialog[open]")) return;
  if (key === "ArrowLeft" || key === "ArrowRight") answer(key === "ArrowRight");
});
runRounds(start, "yes");
