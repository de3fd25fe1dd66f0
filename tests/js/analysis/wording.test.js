import assert from "node:assert/strict";
import { test } from "node:test";
import { chance, endingResult } from "#static/analysis/wording.js";

test("an estimate is marked, and only a proved chance is certain", () => {
  for (const [win_chance, method, text] of [
    [0.544, "simulation", "54 %"],
    [0.544, "estimate", "ca. 54 %"],
    [1, "simulation", "> 99 %"],
    [0, "endgame_estimate", "< 1 %"],
    [1, "endgame", "100 %"],
    [0.5, "endgame", "Lige"],
  ]) {
    assert.equal(chance({ win_chance, method }), text);
  }
});

test("an ending names its winner, and says whether that is proved", () => {
  assert.match(endingResult({ margin: -4, proved: true }, 0), /^Bevist.*Spiller 2 med 4 point/);
  assert.match(endingResult({ margin: 4, proved: false }, 1), /^Ikke bevist.*Spiller 2.*cirka 4/);
});
