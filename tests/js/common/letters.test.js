import assert from "node:assert/strict";
import { test } from "node:test";
import { toLetters } from "#static/common/letters.js";

for (const [what, text, letters] of [
  ["Danish letters are kept, in upper case", "blåbærgrød", "BLÅBÆRGRØD"],
  ["a decomposed Å is one letter", "a\u030al", "ÅL"],
  ["other accents are dropped", "idé über", "IDEUBER"],
  ["digits, signs and other scripts are left out", " h-2-o ж🙂", "HO"],
]) {
  test(what, () => assert.equal(toLetters(text), letters));
}
