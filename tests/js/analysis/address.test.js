import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf, pastedStudy, studyIn } from "#static/analysis/address.js";

const turns = [
  { move: "8H ...ÅR", drawn: "AB?" },
  { move: "-", drawn: "" },
];
const study = { cgp: "15/7HUS5 Æ?/ 0/-3 0 bb 40;", turns, shown: 1 };

test("an address gives its study back, also from within a message", () => {
  const address = addressOf(study);
  assert.deepEqual(studyIn(address.replace("/analyse", "")), study);
  assert.deepEqual(pastedStudy(`Se her: "https://ordspil.test${address}" !`), study);
});

test("a count that does not fit shows the whole line", () => {
  for (const n of ["3", "-1", "0.5", "x"]) assert.equal(studyIn(`?cgp=a&t=-&t=-&n=${n}`).shown, 2);
});

test("other text is left for the server to read", () => {
  assert.deepEqual(pastedStudy(study.cgp), { cgp: study.cgp, turns: [], shown: 0 });
});
