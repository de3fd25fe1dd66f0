import assert from "node:assert/strict";
import { test } from "node:test";
import { percent, reasonBetween, sumOf, whyBetter } from "#static/common/reasons.js";

const play = (word) => ({ word, tiles: [...word], exchanged: 0 });
const EXCHANGE = { word: "", tiles: [], exchanged: 5 };

for (const [move, reason, sentence] of [
  [play("SOL"), { kind: "points", points: 10, kept: -2 }, "SOL giver 10 point mere."],
  [
    play("LIX"),
    { kind: "points", points: 30, kept: -9 },
    "LIX giver 30 point mere, selv om det gemmer dårligere brikker.",
  ],
  [
    play("SKOLERS"),
    { kind: "points", points: 50, kept: -9 },
    "SKOLERS bruger alle syv brikker og giver 50 point mere.",
  ],
  [
    play("SOL"),
    { kind: "kept", points: -5 },
    "SOL giver 5 point mindre, men gemmer bedre brikker til næste tur.",
  ],
  [
    EXCHANGE,
    { kind: "kept", points: -8 },
    "Et bytte giver ingen point, men skaffer bedre brikker til næste tur.",
  ],
  [
    play("SOL"),
    { kind: "opening", points: 0, bonus: "3O" },
    "SOL giver lige så mange point, men holder modstanderen væk fra det markerede felt med tredobbelt ord.",
  ],
  [
    play("SOL"),
    { kind: "goes_out", points: 2 },
    "SOL giver 2 point mere og afslutter spillet med de sidste brikker.",
  ],
  [play("SOL"), { kind: "equal", points: 0 }, "SOL er lige så godt."],
  [
    play("LIX"),
    { kind: "equal", points: 44 },
    "LIX giver 44 point mere, men er alt i alt lige så godt.",
  ],
]) {
  test(sentence, () => assert.equal(whyBetter({ bonus: "", ...reason }, move), sentence));
}

test("the parts of a difference add up, however they round", () => {
  const better = { worth: 40.4, leave: 2.6, option: { score: 30 } };
  const worse = { worth: 27.9, leave: -9, option: { score: 33 } };
  const reason = reasonBetween(better, worse);
  assert.equal(reason.kind, "kept");
  assert.equal(
    sumOf(reason, false),
    "I alt cirka +13: −3 point nu, +12 for de gemte brikker og +4 i de næste ture.",
  );
});

test("a proven difference is not called approximate, and one part needs no sum", () => {
  const sum = sumOf({ gain: 4, points: 0, kept: 0, later: 4 }, true);
  assert.equal(sum, "Det er 4 point værd.");
  assert.equal(sumOf({ gain: 4, points: 4, kept: 0, later: 0 }, true), "");
});

test("only a proven chance is certain", () => {
  const shown = [percent(0.999), percent(0), percent(1, true)];
  assert.deepEqual(shown, ["99\u00a0%", "1\u00a0%", "100\u00a0%"]);
});
