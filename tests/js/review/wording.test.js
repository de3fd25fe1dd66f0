import assert from "node:assert/strict";
import { test } from "node:test";
import { earlyEnd, feedback, praise, result, teaser, workings } from "#static/review/wording.js";
import { rated, verdictOf } from "./verdict.js";

const PLAYED = rated("HUS", 10);

test("a teaser says what there is to find, but not the word", () => {
  const text = teaser(verdictOf([rated("SOL", 22), PLAYED]));
  assert.equal(text, "Et andet træk giver 12 point mere. Kan du finde det?");
  assert.match(teaser(verdictOf([rated("", 0, 30), PLAYED])), /bedst at bytte/);
});

test("the points that an attempt lacks add up to the best move's score", () => {
  const verdict = verdictOf([rated("SOLE", 66, -2), PLAYED]);
  assert.equal(
    feedback(verdict, rated("SOL", 18, -1)),
    "Bedre! SOL giver 18 point. Det bedste træk giver 48 point mere.",
  );
});

test("an attempt that scores more but is worse is told why", () => {
  assert.equal(
    feedback(verdictOf([rated("SOLE", 66), PLAYED]), rated("IS", 15, -20)),
    "IS giver 15 point. Trækket i spillet giver 5 point mindre, men gemmer bedre brikker til næste tur.",
  );
});

test("a question about seven tiles hints at them, also where another move is the best", () => {
  const options = [rated("ZOO", 80), rated("SKOLERS", 70), PLAYED];
  const text = feedback(verdictOf(options, { missed_bingo: true }), rated("SOL", 18));
  assert.equal(text, "Bedre! SOL giver 18 point. Med alle syv brikker kan du få 70.");
});

test("a word that beats all suggestions is not called their equal", () => {
  const text = praise(verdictOf([rated("SOL", 22), PLAYED]), rated("LIX", 66));
  assert.equal(text, "Flot fundet! LIX giver 66 point. Det er endda bedre end vores forslag.");
});

test("only a proven ending goes without cirka", () => {
  const options = [rated("SOL", 6, 24), PLAYED];
  for (const method of ["equity", "simulation", "endgame_estimate"])
    assert.match(workings(verdictOf(options, { method }), 0), /^I alt cirka .*chance: cirka/);
  assert.doesNotMatch(workings(verdictOf(options, { method: "endgame" }), 0), /cirka/);
});

test("a game that was given up or cut off says so", () => {
  const players = [{ subject: "Anna" }, { subject: "Bo" }];
  const told = (outcome) => [result, earlyEnd].map((text) => text({ outcome }, players));
  assert.deepEqual(told({ kind: "resigned", seat: 0, winner: 1 }), ["Bo vandt", "Anna gav op."]);
  assert.deepEqual(told({ kind: "finished", seat: null, winner: null }), ["Uafgjort", ""]);
  assert.equal(told({ kind: "unfinished", seat: null, winner: null })[0], "Ikke spillet færdigt");
});
