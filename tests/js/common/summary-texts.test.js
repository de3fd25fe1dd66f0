import assert from "node:assert/strict";
import { test } from "node:test";
import { opponents, outcome, score, turn } from "#static/common/summary-texts.js";

const person = (name, points = 0) => ({ name, kind: "person", level: null, score: points });
const COMPUTER = {
  name: "Computer",
  kind: "computer",
  character: { name: "Ræven", level: "hard" },
};
const [ANNA, BO, CARL] = [person("Anna", -3), person("Bo", 10), person("Carl", 24)];

test("the opponents are those who are not at this screen", () => {
  const against = (...others) => opponents({ players: [ANNA, ...others], seats: [0] });
  assert.equal(against(COMPUTER), "mod Ræven (Svær)");
  assert.equal(against(BO, COMPUTER, COMPUTER), "mod Bo og 2 computere");
  assert.equal(against({ kind: "open" }), "mod en ven");
  assert.equal(against({ kind: "open", name: "Bo" }), "mod Bo");
  assert.equal(opponents({ players: [ANNA, BO], seats: [0, 1] }), "på én skærm");
});

test("a turn is Din only for someone who has the screen alone", () => {
  const game = { players: [ANNA, BO], status: "playing", your_turn: true, waiting_for: [1] };
  assert.equal(turn({ ...game, seats: [1] })[0], "Din tur");
  assert.equal(turn({ ...game, seats: [0, 1] })[0], "Bos tur");
});

test("an outcome is told from the reader's side", () => {
  const result = (...winners) => outcome({ players: [ANNA, BO, CARL], seats: [0], winners })[0];
  assert.deepEqual(
    [result(0), result(0, 1), result(2), result(0, 1, 2)],
    ["Du vandt", "Delt sejr", "Carl vandt", "Uafgjort"],
  );
});

test("the reader's score comes first, and then the highest", () => {
  assert.equal(score({ players: [BO, ANNA, CARL], seats: [1] }), "−3 – 24 – 10");
});
