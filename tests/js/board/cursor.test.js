import assert from "node:assert/strict";
import { test } from "node:test";
import { Cursor } from "#static/board/cursor.js";
import { withTiles } from "#static/board/position.js";
import { draftOf, EMPTY, position } from "./support.js";

/** Clicks some squares, and then types. */
function typed(rack, clicks, text, rows = EMPTY) {
  const draft = draftOf(rack, rows);
  const cursor = new Cursor(draft);
  for (const square of clicks) cursor.pointAt(square);
  const outcomes = [...text].map((letter) => cursor.type(letter, cursor.square, rows));
  return { cursor, draft, outcomes, board: withTiles(rows, draft.tiles).join(" ") };
}

test("letters run across, and down after a second click", () => {
  assert.equal(typed("SI", [[0, 1]], "IS").board, ".IS.. ..... ..... ..... .....");
  assert.equal(
    typed(
      "SI",
      [
        [0, 1],
        [0, 1],
      ],
      "IS",
    ).board,
    ".I... .S... ..... ..... .....",
  );
});

test("a third click, or one on another square, turns the cursor across again", () => {
  assert.equal(
    typed(
      "",
      [
        [0, 1],
        [0, 1],
        [0, 1],
      ],
      "",
    ).cursor.down,
    false,
  );
  assert.equal(
    typed(
      "",
      [
        [0, 1],
        [0, 1],
        [2, 2],
      ],
      "",
    ).cursor.down,
    false,
  );
});

test("played tiles are skipped", () => {
  const { board, cursor } = typed("SL", [[0, 0]], "SL", position(".KO.. ..... ..... ..... ....."));
  assert.equal(board, "SKOL. ..... ..... ..... .....");
  assert.deepEqual(cursor.square, [0, 4]);
});

test("a blank stands in only once the letter's own tiles are used", () => {
  const { board, outcomes } = typed("?Æ", [[0, 0]], "ÆÆÆ");
  assert.equal(board, "Ææ... ..... ..... ..... .....");
  assert.deepEqual(outcomes, ["laid", "laid", "no_tile"]);
});

test("there is no room past the edge, and going back returns to the board", () => {
  const { cursor, outcomes } = typed("SOL", [[4, 3]], "SOL");
  assert.deepEqual(outcomes, ["laid", "laid", "no_room"]);
  assert.equal(cursor.back().letter, "O");
  assert.deepEqual(cursor.square, [4, 4]);
});

test("going back finds the letter typed last, and then the last of the tiles laid by hand", () => {
  const { cursor, draft } = typed("SOL", [[0, 0]], "S");
  draft.put(draft.spare("L"), [0, 2]);
  draft.put(draft.spare("O"), [0, 1]);
  let letters = "";
  for (let piece = cursor.back(); piece; piece = cursor.back()) {
    letters += piece.letter;
    piece.placed = null;
  }
  assert.equal(letters, "SLO");
});
