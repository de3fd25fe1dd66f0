import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { carryGuess, fitGuess } from "#static/backword/guess.js";

const ENDS_ET = { length: 5, turned: "ET", forward: false };
const BEGINS_HU = { length: 5, turned: "HU", forward: true };

function drawn(clue, text) {
  return fitGuess(clue, text)
    .slots.map(({ letter }) => letter || "_")
    .join("");
}

test("the turned letters are filled in at their end of the word", () => {
  assert.equal(drawn(ENDS_ET, ""), "___ET");
  assert.equal(drawn(ENDS_ET, "hø"), "HØ_ET");
  assert.equal(drawn(BEGINS_HU, ""), "HU___");
});

test("either the whole word or only what is missing may be typed", () => {
  for (const text of ["hus", "huset"]) assert.equal(drawn(ENDS_ET, text), "HUSET");
  for (const text of ["set", "huset"]) assert.equal(drawn(BEGINS_HU, text), "HUSET");
});

test("a missing part that begins as the word does moves along once it differs", () => {
  assert.equal(drawn(BEGINS_HU, "h"), "HU___");
  assert.equal(drawn(BEGINS_HU, "he"), "HUHE_");
});

test("a letter typed over a turned one is shown, so that it can be marked as a clash", () => {
  assert.deepEqual(fitGuess(ENDS_ET, "husk").slots[3], { letter: "K", known: "E" });
});

test("only the letters that fit are kept", () => {
  assert.equal(fitGuess(ENDS_ET, "hu-set 2 tre").typed, "HUSET");
  assert.equal(fitGuess(BEGINS_HU, "sene").typed, "SEN");
});

test("missing letters that repeat the word's beginning fill it", () => {
  assert.equal(drawn({ length: 6, turned: "REGNE", forward: true }, "r"), "REGNER");
  assert.equal(drawn({ length: 6, turned: "PA", forward: true }, "paja"), "PAPAJA");
});

test("the mark for the next letter moves on when a turned letter is typed again", () => {
  assert.deepEqual(
    ["", "h", "hu"].map((text) => fitGuess(BEGINS_HU, text).next),
    [2, 1, 2],
  );
});

function clueFor(word, up, forward) {
  return { length: word.length, turned: forward ? word.slice(0, up) : word.slice(-up), forward };
}

/** The field is rewritten after every key, as on the page. */
function type(clue, keys, text = "") {
  return [...keys].reduce((held, key) => fitGuess(clue, held + key).typed, text);
}

/** Words of few different letters, whose ends and beginnings repeat each other. */
function* repetitiveWords(count, seed) {
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  while (count-- > 0) {
    const letters = "ERÅ".slice(0, 1 + below(3));
    yield Array.from({ length: 2 + below(11) }, () => letters[below(letters.length)]).join("");
  }
}

const LIST = new URL("../../../src/ordspil/words/data/common.txt.gz", import.meta.url);
const COMMON = gunzipSync(readFileSync(LIST)).toString().toUpperCase().split("\n");
const WORDS = COMMON.filter((word) => /^.{2,12}$/.test(word));

/** Each card of each word, with both ways to type the word there. */
function* ways(words, forward) {
  for (const word of words) {
    for (let up = 1; up < word.length; up++) {
      const missing = forward ? word.slice(up) : word.slice(0, -up);
      for (const keys of [word, missing]) yield { word, clue: clueFor(word, up, forward), keys };
    }
  }
}

for (const forward of [true, false]) {
  test(`every word can be typed at every card, ${forward ? "forwards" : "backwards"}`, () => {
    assert.ok(WORDS.includes("REGNER"));
    for (const { word, clue, keys } of ways(WORDS, forward)) assert.equal(drawn(clue, keys), word);
    for (const { word, clue, keys } of ways(repetitiveWords(1000, 13), forward)) {
      assert.equal(type(clue, keys), keys);
      assert.equal(drawn(clue, keys), word);
    }
  });
}

test("a word that is half typed when a card turns can be finished", () => {
  for (const forward of [true, false]) {
    for (const { word, clue, keys } of ways(["SKOLEN", "REGNER", "BLÅMEJSE"], forward)) {
      const after = clueFor(word, clue.turned.length + 1, forward);
      if (after.turned === word) continue;
      for (let typed = 1; typed <= keys.length; typed++) {
        const text = carryGuess(clue, after, type(clue, keys.slice(0, typed)));
        assert.equal(drawn(after, type(after, keys.slice(typed), text)), word);
      }
    }
  }
});

test("what a new card contradicts is taken out", () => {
  assert.equal(carryGuess(ENDS_ET, { ...ENDS_ET, turned: "SET" }, "hul"), "HU");
  assert.equal(carryGuess(BEGINS_HU, { ...BEGINS_HU, turned: "HUS" }, "le"), "");
});
