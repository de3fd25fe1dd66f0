import assert from "node:assert/strict";
import { test } from "node:test";
import { draftOf, EMPTY, position, rackOf } from "./support.js";

test("a move uses the rack's tiles, and a blank for a lower-case letter", () => {
  const draft = draftOf("S?OO");
  draft.layMove([
    [0, 0, "S"],
    [0, 1, "o"],
  ]);
  assert.deepEqual(
    draft.pieces.map(({ placed }) => placed),
    [[0, 0, "S"], [0, 1, "o"], null, null],
  );
  draft.layMove([[1, 1, "O"]]);
  assert.deepEqual(draft.tiles, [[1, 1, "O"]]);
});

test("the opponent's move sends back only the tiles whose squares it took", () => {
  const draft = draftOf("SOL");
  draft.layMove([
    [0, 0, "S"],
    [0, 1, "O"],
  ]);
  draft.update("LOS", position(".O... .S... ..... ..... ....."));
  assert.equal(rackOf(draft), "SOL");
  assert.deepEqual(draft.tiles, [[0, 0, "S"]]);
});

test("after a play the kept tiles keep their order, and a letter drawn again comes last", () => {
  const draft = draftOf("SKOLE");
  draft.layMove([
    [0, 0, "S"],
    [0, 1, "O"],
  ]);
  draft.update("AEKLS", position("SO... ..... ..... ..... ....."));
  assert.equal(rackOf(draft), "KLEAS");
  assert.deepEqual(draft.tiles, []);
});

test("a square is free if it is on the board with no tile played or laid on it", () => {
  const rows = position("A.... ..... ..... ..... .....");
  const draft = draftOf("B", rows);
  draft.layMove([[0, 1, "B"]]);
  const free = [-1, 0, 1, 2, 5].filter((column) => draft.isFree(rows, [0, column]));
  assert.deepEqual(free, [2]);
});

test("a tile moves along the rack, and no further than its ends", () => {
  const draft = draftOf("ABC");
  const [tile] = draft.pieces;
  const orders = [1, 9, -1].map((slot) => {
    draft.reorder(tile, slot);
    return rackOf(draft);
  });
  assert.deepEqual(orders, ["BAC", "BCA", "ABC"]);
});

test("a tile that has left the rack is not brought back by a drag that ends late", () => {
  const draft = draftOf("ABC");
  const [gone] = draft.pieces;
  draft.update("BCD", EMPTY);
  draft.reorder(gone, 0);
  assert.equal(rackOf(draft), "BCD");
});

test("shuffling always gives another order, if there is one", () => {
  const draft = draftOf("AB");
  for (let round = 0; round < 20; round++) {
    draft.shuffle();
    assert.equal(rackOf(draft), round % 2 ? "AB" : "BA");
  }
  const same = draftOf("EEE");
  same.shuffle();
  assert.equal(rackOf(same), "EEE");
});
