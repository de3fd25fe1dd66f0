import assert from "node:assert/strict";
import { test } from "node:test";
import { describe, verdict } from "#static/common/ordkamp-texts.js";
import { describeAloud, standing, whoseTurn, wordlessWarning } from "#static/ordkamp/wording.js";

const ANNA = { name: "Anna", kind: "person", here: true, score: 12 };
const rules = { wordless_turn_limit: 6 };
const FOX = { kind: "computer", character: { name: "Ræven" }, here: false, score: 30 };
const ALONE = { rules, seats: [0], players: [ANNA, FOX] };
const ONE_SCREEN = { rules, seats: [0, 1], players: [ANNA, { ...ANNA, name: "Jens" }] };

test("the reader is du, but two at one screen go by name", () => {
  assert.equal(whoseTurn({ ...ALONE, to_move: 0 }), "Din tur");
  assert.equal(whoseTurn({ ...ALONE, to_move: 1 }), "Rævens tur");
  assert.equal(whoseTurn({ ...ONE_SCREEN, to_move: 1 }), "Jens’ tur");
  assert.equal(standing(ALONE), "Stilling: Dig 12, Ræven 30.");
});

test("a screen reader hears every word and square of a play", () => {
  const words = [{ word: "IS" }, { word: "SOL" }];
  const play = {
    type: "play",
    seat: 1,
    score: 9,
    words,
    tiles: [
      [7, 7, "I"],
      [7, 8, "s"],
    ],
  };
  assert.equal(describe(ALONE, play), "Ræven lagde IS og fik 9 point.");
  assert.equal(
    describeAloud(ALONE, play),
    "Ræven lagde IS og SOL og fik 9 point: I på H8 og S på I8.",
  );
});

test("the last tile is din or sin", () => {
  const end = { type: "end", cause: "out", seat: 0 };
  assert.equal(describe(ALONE, end), "Du lagde din sidste brik.");
  assert.equal(describe(ONE_SCREEN, end), "Anna lagde sin sidste brik.");
});

test("only a winner at this screen gets an exclamation mark", () => {
  const verdicts = [[0], [1], [0, 1]].map((winners) => verdict({ ...ALONE, winners }));
  assert.deepEqual(verdicts, ["Du vandt!", "Ræven vandt", "Uafgjort"]);
});

test("the last two turns without a word are warned of", () => {
  assert.deepEqual(
    [3, 4, 5].map((wordless) => wordlessWarning({ rules, wordless })),
    ["", "To ture mere uden ord, så slutter spillet.", "Én tur mere uden ord, så slutter spillet."],
  );
});
