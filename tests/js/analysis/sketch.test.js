import assert from "node:assert/strict";
import { test } from "node:test";
import { Sketch } from "#static/analysis/sketch.js";

const sketch = () => new Sketch(["...", ".X.", "..."], [1, 0]);

test("letters are written over what is there, as far as the edge", () => {
  const board = sketch();
  const written = [..."ABCD"].map((letter) => board.write(letter));
  assert.deepEqual([board.rows[1], written], ["ABC", [true, true, true, false]]);
});

test("erasing takes the letter under the cursor, or else the one before", () => {
  const board = sketch();
  for (const letter of "ABC") board.write(letter);
  board.erase();
  board.erase();
  assert.deepEqual([board.rows[1], board.square], ["A..", [1, 1]]);
});

test("pointing at the cursor's own square turns it", () => {
  const board = sketch();
  board.pointAt([1, 0]);
  for (const letter of "AB") board.write(letter);
  assert.deepEqual(board.rows, ["...", "AX.", "B.."]);
});
