import assert from "node:assert/strict";
import { test } from "node:test";
import { fitGuess } from "#static/backword/guess.js";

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
