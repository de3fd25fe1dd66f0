import assert from "node:assert/strict";
import { test } from "node:test";
import { belongings, forfeits, transferReport } from "#static/profile/wording.js";

test("a side of a link states its games, and its streak if it has one", () => {
  assert.equal(belongings({ games: 0, streak: 0 }), "Ingen spil");
  assert.equal(belongings({ games: 8, streak: 1 }), "8 spil og en stime på 1 dag i Dagens træk");
});

test("only games under way against other people are forfeited", () => {
  const [anna, bo] = ["Anna", "Bo"].map((name) => ({ kind: "person", name }));
  const game = { game: "ordkamp", status: "playing", seats: [0], players: [anna, bo] };
  const games = [
    game,
    { ...game, game: "backword" },
    { ...game, status: "over" },
    { ...game, seats: [0, 1] },
    { ...game, players: [anna, { kind: "computer", level: "easy" }] },
  ];
  assert.deepEqual(forfeits(games), [
    "Ordkamp mod Bo: Din modstander vinder.",
    "Backword mod Bo: En computer overtager din plads.",
  ]);
});

test("a transfer warns only of games that it left alone", () => {
  assert.equal(transferReport({ games: 2 }).warning, null);
  assert.match(transferReport({ games: 2, left_alone: 3 }).warning, /ikke hentet 3 spil/);
});
