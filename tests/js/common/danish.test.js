import assert from "node:assert/strict";
import { test } from "node:test";
import { listOf, playerName, plural, possessive, signed } from "#static/common/danish.js";

test("a number takes its noun, and Danish thousands", () => {
  const counts = [0, 1, 1200].map((count) => plural(count, "brik", "brikker"));
  assert.deepEqual(counts, ["0 brikker", "1 brik", "1.200 brikker"]);
});

test("a list ends with og", () => {
  const lists = [[], ["A"], ["A", "B"], ["A", "B", "C"]].map(listOf);
  assert.deepEqual(lists, ["", "A", "A og B", "A, B og C"]);
});

test("a possessive takes an apostrophe after s, x, z and a digit", () => {
  const names = ["Anna", "Jens", "MAX", "Spiller 2"].map(possessive);
  assert.deepEqual(names, ["Annas", "Jens’", "MAX’", "Spiller 2’s"]);
});

test("a change of score has its sign, and a real minus", () => {
  assert.deepEqual([5, 0, -3].map(signed), ["+5", "0", "−3"]);
});

test("a computer goes by its character's name, and a nameless person by number", () => {
  const [nameless, computer] = [
    { name: "", kind: "person" },
    { name: "Computer", kind: "computer", character: { name: "Ræven" } },
  ];
  assert.equal(playerName([nameless, computer], 0), "Spiller 1");
  assert.equal(playerName([nameless, computer], 1), "Ræven");
});

test("a person cannot pass for the reader or a computer", () => {
  const called = (name) => playerName([{ name, kind: "person" }], 0);
  for (const name of ["Dig", "du", "DIG!", "Ｄｕ", "Dig\u3164", "Computeren", "Computer 2"]) {
    assert.equal(called(name), `Vennen ${name}`);
  }
  for (const name of ["Dudu", "Digna", "Computer-Bo"]) assert.equal(called(name), name);
});
