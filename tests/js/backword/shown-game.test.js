import assert from "node:assert/strict";
import { test } from "node:test";
import { tokenHolders, tokensLeft } from "#static/backword/shown-game.js";
import { after, FIRST_WORD, guess } from "./support.js";

const SCORE = FIRST_WORD.at(-1);

test("a word keeps its guesses from card to card", () => {
  const { word } = after(FIRST_WORD.slice(0, 7));
  assert.equal(word.turned, "OL");
  assert.deepEqual(
    [1, 2].map((seat) => tokensLeft(word, seat)),
    [4, 5],
  );
});

test("points are booked at the score, and not when the word is revealed", () => {
  assert.deepEqual(after(FIRST_WORD.slice(0, -1)).scores, [0, 0, 0]);
  assert.deepEqual(after(FIRST_WORD).scores, [2, 0, 1]);
});

test("the next player's word begins with no guesses and no result", () => {
  const { word } = after([...FIRST_WORD, { type: "turn", maker: 1, length: 5, turned: "T" }]);
  assert.deepEqual(word, { maker: 1, length: 5, turned: "T", guesses: [] });
});

test("a new round clears the table, and keeps the scores", () => {
  const { round, word, lengths, scores, rounds } = after([
    ...FIRST_WORD,
    { type: "deal", round: 2 },
  ]);
  assert.deepEqual([round, word, lengths], [2, null, [null, null, null]]);
  assert.deepEqual(scores, [2, 0, 1]);
  assert.deepEqual(rounds, [[SCORE], []]);
});

test("a misspelt word costs its maker", () => {
  const misspelt = { ...SCORE, verdict: "misspelt", maker_points: -3 };
  assert.deepEqual(after([...FIRST_WORD.slice(0, -1), misspelt]).scores, [-3, 0, 1]);
});

test("neither the maker nor someone who has used every token may guess", () => {
  const { word } = after([...FIRST_WORD.slice(0, 5), ...Array(5).fill(guess(1, "BIL"))]);
  assert.deepEqual(tokenHolders(word, [0, 1, 2]), [2]);
});

test("seat 0 can win", () => {
  assert.equal(after(FIRST_WORD).winner, null);
  assert.equal(after([...FIRST_WORD, { type: "end", seat: 0 }]).winner, 0);
});
