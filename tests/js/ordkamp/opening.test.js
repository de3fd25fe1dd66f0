import assert from "node:assert/strict";
import { test } from "node:test";
import { gamesToOpen } from "#static/ordkamp/opening.js";

const yours = (id) => ({ id, status: "playing", your_turn: true });
const theirs = (id) => ({ id, status: "playing", your_turn: false });
const INVITATION = { id: "invitation", status: "waiting", your_turn: true };

test("the person who has waited the longest comes first, even from beyond the list", () => {
  const turns = [
    { id: "cards", game: "backword" },
    { id: "old", game: "ordkamp" },
    { id: "new", game: "ordkamp" },
  ];
  const order = gamesToOpen(turns, [yours("computer"), yours("new")], "computer");
  assert.deepEqual(order, ["old", "new", "computer"]);
});

test("a turn against the computer comes before a game that waits for a friend", () => {
  const games = [theirs("friend"), yours("easy"), yours("hard")];
  assert.deepEqual(gamesToOpen([], games, "friend"), ["easy", "hard", "friend"]);
  assert.deepEqual(gamesToOpen([], games, "hard"), ["hard", "easy", "friend"]);
});

test("with no turn, the last game opens, although it has ended meanwhile", () => {
  assert.deepEqual(gamesToOpen([], [theirs("friend")], "ended"), ["ended", "friend"]);
});

test("an invitation that only waits is not opened", () => {
  assert.deepEqual(gamesToOpen([], [INVITATION], "invitation"), []);
  assert.deepEqual(gamesToOpen([], [INVITATION], ""), []);
});
