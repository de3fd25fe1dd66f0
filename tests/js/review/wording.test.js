import assert from "node:assert/strict";
import { test } from "node:test";
import { comparison, progress, teaser } from "#static/review/wording.js";

function rated(word, score, worth, more = {}) {
  return { worth, option: { word, score, tiles: [...word], kept: "", exchanged: 0, ...more } };
}

const PLAYED = rated("HUS", 20, 20);

for (const [move, method, sentence] of [
  [rated("SOL", 30, 31), "equity", "SOL giver 10 point mere."],
  [rated("SOL", 20, 20.4), "equity", "SOL havde været lige så godt."],
  [
    rated("SOL", 15, 28),
    "equity",
    "SOL giver 5 point mindre, men efterlader bedre brikker til næste tur.",
  ],
  [rated("SKOLERS", 70, 70), "equity", "SKOLERS bruger alle syv brikker og giver 50 point mere."],
  [
    rated("", 0, 26, { exchanged: 5, kept: "E?" }),
    "equity",
    "At bytte og beholde E og blank havde været 6 point bedre i længden.",
  ],
  [
    rated("SOL", 9, 24),
    "endgame_estimate",
    "Posen er tom. SOL havde gjort slutresultatet cirka 4 point bedre.",
  ],
]) {
  test(sentence, () => {
    assert.equal(comparison({ options: [move, PLAYED], played: 1, method }, 0), sentence);
  });
}

test("a teaser says how much there is to find, but not what", () => {
  const text = teaser({ cost: 12, missed_bingo: false, method: "equity" });
  assert.equal(text, "Der var et træk, som var 12 point mere værd. Kan du finde det?");
});

test("a second attempt is compared with both the played move and the best", () => {
  const verdict = { options: [rated("SOLE", 40, 40), PLAYED], played: 1 };
  assert.equal(
    progress(verdict, rated("SOL", 25, 25)),
    "Bedre! SOL giver 25 point, men der er 15 mere at hente.",
  );
  assert.match(progress(verdict, rated("IS", 5, 5)), /15 point dårligere end trækket i spillet/);
});
