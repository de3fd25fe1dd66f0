import assert from "node:assert/strict";
import { test } from "node:test";
import { Playback } from "#static/backword/playback.js";
import { FIRST_WORD, guess } from "./support.js";

// A hidden page shows events without waiting. The browser tests cover the pace.
globalThis.document = { hidden: true };

function watched(events) {
  const seen = [];
  const note = (event) => event && seen.push([event.type, playback.current]);
  const view = { players: [{}, {}, {}], seats: [1], events };
  const playback = new Playback(view, note, async () => {});
  return { playback, seen };
}

test("a page that opens in the middle of a game replays nothing", () => {
  const { playback, seen } = watched(FIRST_WORD);
  assert.deepEqual([playback.shown.scores, playback.current, seen], [[2, 0, 1], true, []]);
});

test("events are shown once each, and nobody may act until the last", async () => {
  const { playback, seen } = watched(FIRST_WORD.slice(0, 6));
  await Promise.all([playback.follow(FIRST_WORD.slice(0, 8)), playback.follow(FIRST_WORD)]);
  assert.deepEqual(seen, [
    ["turn", false],
    ["guess", false],
    ["reveal", false],
    ["score", true],
  ]);
});

test("another player's guess that is yet to be shown holds nobody up", async () => {
  const { playback } = watched(FIRST_WORD.slice(0, 5));
  const following = playback.follow([...FIRST_WORD.slice(0, 5), guess(2, "BIL")]);
  assert.deepEqual([playback.shown.word.guesses, playback.current], [[], true]);
  await following;
});

test("someone who has missed many rounds is taken straight to the latest", async () => {
  const { playback, seen } = watched([]);
  await playback.follow(Array(9).fill(FIRST_WORD).flat());
  assert.deepEqual([playback.shown.scores, seen], [[18, 0, 9], []]);
});
