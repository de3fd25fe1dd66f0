import assert from "node:assert/strict";
import { test } from "node:test";
import { Names } from "#static/backword/names.js";
import { narrate, shares } from "#static/backword/narration.js";
import { after, FIRST_WORD, guess } from "./support.js";

const players = ["Anna", "Bo", "Jens"].map((name) => ({ name, kind: "person" }));

function say(event, seats = [2], direction = "backward") {
  const view = { players, seats, options: { direction } };
  return narrate(event, { view, names: new Names(view), shown: after(FIRST_WORD) });
}

test("a turned card is spelt out, from the end that it was turned", () => {
  assert.equal(say(FIRST_WORD[6]), "Annas ord: 3 bogstaver, ender på O L.");
  assert.equal(say(FIRST_WORD[6], [0], "forward"), "Dit ord: 3 bogstaver, begynder med O L.");
});

test("a score gives each player's points and total", () => {
  assert.equal(say(FIRST_WORD.at(-1)), "Du får 1 point og har nu 1. Anna får 2 point og har nu 2.");
});

test("nobody is du at a shared screen", () => {
  assert.equal(say(guess(2, "BIL"), [1, 2]), "Jens gætter på BIL. Forkert.");
});

test("a player who has left, and taken their name along, is not called by a number", () => {
  const view = { players: [players[0], { name: "", left: true }], seats: [0] };
  const said = narrate({ type: "drop", seat: 1 }, { view, names: new Names(view) });
  assert.equal(said, "En spiller er gået. Computeren overtager pladsen.");
});

test("a masked guess is not read out", () => {
  assert.equal(say({ ...guess(1, "•••"), masked: true }), "Bo gætter på et groft ord. Forkert.");
});

test("each share of the points has its reason", () => {
  const reasons = (change) => shares({ ...FIRST_WORD.at(-1), ...change }).map((s) => s.reason);
  assert.deepEqual(reasons({}), ["1 skjult kort", "2 vendte kort"]);
  assert.deepEqual(reasons({ guesser: null }), ["alle 3 kort"]);
  assert.deepEqual(reasons({ guesser: null, verdict: "misspelt" }), ["stavefejl på 3 kort"]);
});

test("leaders who are level after the last round share the win", () => {
  const view = { players, seats: [2], winners: [0, 2] };
  const said = narrate({ type: "end", seat: 0 }, { view, names: new Names(view) });
  assert.equal(said, "Uafgjort mellem Anna og dig.");
});
