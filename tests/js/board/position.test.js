import assert from "node:assert/strict";
import { test } from "node:test";
import {
  lastOf,
  letterAt,
  signature,
  squareAfterKey,
  squareName,
  tileName,
  withTiles,
  wordsAt,
} from "#static/board/position.js";
import { EMPTY, position } from "./support.js";

const ROWS = position("..... HUs.Ø ..O.L ..L.. .....");

test("a square is named by its column's letter and its row's number", () => {
  assert.deepEqual(
    [
      [0, 0],
      [7, 7],
      [14, 2],
    ].map(squareName),
    ["A1", "H8", "C15"],
  );
});

test("a tile is named with the points of the game's own rules", () => {
  const rules = { points: { K: 9 } };
  assert.equal(tileName("K", rules), "K, 9 point");
  assert.equal(tileName("k", rules), "blank som K");
  assert.equal(tileName("?", rules), "blank brik");
});

test("an empty square and one off the board have no letter", () => {
  const letters = [
    [1, 2],
    [0, 0],
    [5, 0],
    [1, -1],
  ].map((square) => letterAt(ROWS, square));
  assert.deepEqual(letters, ["s", "", "", ""]);
});

test("the words through a square come across and then down, and stop at a gap", () => {
  assert.deepEqual(wordsAt(ROWS, [1, 2]), ["HUS", "SOL"]);
  assert.deepEqual(wordsAt(ROWS, [1, 4]), ["ØL"]);
  assert.deepEqual(wordsAt(ROWS, [1, 3]), []);
});

test("a move gives a new position, and leaves the old one", () => {
  assert.equal(
    withTiles(EMPTY, [
      [2, 1, "Å"],
      [2, 2, "l"],
    ])[2],
    ".Ål..",
  );
  assert.equal(EMPTY[2], ".....");
});

test("the keys move the focus, and stop at the edge", () => {
  assert.deepEqual(squareAfterKey(EMPTY, [2, 2], "ArrowDown"), [3, 2]);
  assert.deepEqual(squareAfterKey(EMPTY, [2, 0], "ArrowLeft"), [2, 0]);
  assert.deepEqual(squareAfterKey(EMPTY, [2, 1], "End"), [2, 4]);
  assert.deepEqual(squareAfterKey(EMPTY, [2, 1], "PageUp"), [0, 1]);
  assert.equal(squareAfterKey(EMPTY, [2, 1], "a"), null);
});

test("a move is the same in whatever order it was laid, but not with a blank", () => {
  const [first, second] = [
    [9, 3, "I"],
    [10, 3, "S"],
  ];
  assert.equal(signature([first, second]), signature([second, first]));
  assert.notEqual(signature([first, second]), signature([first, [10, 3, "s"]]));
  assert.equal(lastOf([second, first]), second);
});
