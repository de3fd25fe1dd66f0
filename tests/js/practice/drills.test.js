import assert from "node:assert/strict";
import { test } from "node:test";
import { Jumble } from "#static/practice/jumble.js";
import { PairRound } from "#static/practice/pairs.js";

const RACK = { letters: "NAKNORE", answers: [{ word: "KANONER" }, { word: "KANOERN" }] };

test("any of a rack's answers is found, and a tile is laid only once", () => {
  const jumble = new Jumble(RACK);
  assert.deepEqual(
    [..."KKANOERN"].map((letter) => jumble.type(letter)),
    [true, false, ...Array(6).fill(true)],
  );
  assert.equal(jumble.found, RACK.answers[1]);
});

test("letters that are given away replace the player's, and stay", () => {
  const jumble = new Jumble(RACK);
  jumble.type("O");
  jumble.giveAway(2);
  jumble.toggle(jumble.laid[0]);
  jumble.takeBack();
  assert.equal(jumble.word, "KA");
  jumble.giveAway(Infinity);
  assert.equal(jumble.found, RACK.answers[0]);
});

test("a round asks the words that are not yet learnt", () => {
  const words = [..."ABCDEFGHIJKLMNOP"].map((letter) => ({ word: `Å${letter}`, common: true }));
  const learnt = new Set(words.slice(5).map(({ word }) => word));
  const asked = new PairRound({ words, decoys: [] }, learnt).queue.map(({ letters }) => letters);
  assert.deepEqual(asked.toSorted(), ["ÅA", "ÅB", "ÅC", "ÅD", "ÅE"]);
});

test("a wrong answer comes again once, and only the first answer counts", () => {
  const round = new PairRound({ words: [], decoys: ["ZU", "XO"] }, new Set());
  const missed = round.current;
  assert.deepEqual([round.answer(true), round.answer(false)], [false, true]);
  assert.equal(round.current, missed);
  round.answer(false);
  assert.deepEqual([round.current, ...round.firstAnswers.values()], [undefined, false, true]);
});
