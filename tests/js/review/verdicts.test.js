import assert from "node:assert/strict";
import { test } from "node:test";
import { answerOf, lossOf, onScaleOf, solves, withAttempt } from "#static/review/verdicts.js";
import { rated, verdictOf } from "./verdict.js";

const OPTIONS = [rated("ZOO", 80), rated("SKOLERS", 70), rated("HUS", 10)];

test("where seven tiles were asked for, any seven solve it, and seven are the answer", () => {
  const verdict = verdictOf(OPTIONS, { missed_bingo: true });
  assert.equal(answerOf(verdict), 1);
  assert.ok(solves(verdict, rated("KLOSSER", 62)));
  assert.ok(!solves(verdict, rated("SKOLER", 62)));
  assert.ok(!solves(verdictOf(OPTIONS), rated("KLOSSER", 62)));
});

test("an attempt takes its place among the options, and the losses follow", () => {
  const verdict = withAttempt(verdictOf(OPTIONS), rated("LIX", 90));
  assert.equal(verdict.options[verdict.played].option.word, "HUS");
  const losses = verdict.options.map((_, index) => lossOf(verdict, index));
  assert.deepEqual(losses, [0, 10, 20, 80]);
});

test("against a quick verdict, an attempt counts only its points and the tiles kept", () => {
  const simulated = { ...rated("SOL", 20, 3), worth: 40 };
  assert.equal(onScaleOf({ method: "equity" }, simulated).worth, 23);
  assert.equal(onScaleOf({ method: "simulation" }, simulated).worth, 40);
});
