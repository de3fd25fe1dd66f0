import assert from "node:assert/strict";
import { test } from "node:test";
import { shareText, situation } from "#static/puzzle/wording.js";

const move = (word, score) => ({ words: [{ word }], score, rank: 7, shared_squares: 1 });
const [WEAK, NEAR, BEST] = [move("IS", 10), move("SKOLE", 49), move("SKOLER", 50)];
const PUZZLE = {
  day: "2026-12-24",
  target: 50,
  moves: 1200,
  max_tries: 4,
  streak: 0,
  answer: null,
};

test("a try is told how near it came", () => {
  assert.deepEqual(situation({ ...PUZZLE, tries: [WEAK] }), [
    "IS gav 10 af 50.",
    "Nr. 7 af 1.200. 1 rigtigt felt.",
  ]);
});

test("the answer is named once the tries are spent", () => {
  assert.equal(situation({ ...PUZZLE, tries: [WEAK], answer: BEST })[0], "Svaret var SKOLER.");
});

test("a shared result names no word, and only the best move fills its row", () => {
  const solved = { ...PUZZLE, tries: [WEAK, NEAR, BEST], solved: true, streak: 2 };
  assert.deepEqual(shareText(solved).split("\n"), [
    "Dagens træk 24. december: 3/4",
    "🟨⬜⬜⬜⬜",
    "🟨🟨🟨🟨⬜",
    "🟩🟩🟩🟩🟩",
    "🔥 2 dage i træk",
  ]);
});
