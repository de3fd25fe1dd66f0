import assert from "node:assert/strict";
import { test } from "node:test";
import { ago, heading, invitationState, lastMove, timeLeft } from "#static/games/wording.js";

const [HOUR, DAY] = [3600, 86_400];
const person = (name) => ({ name, kind: "person", declined: false });
const open = (name, declined = false) => ({ name, kind: "open", declined });

test("a row is headed by the opponent", () => {
  const against = (other) => heading({ players: [person("Anna"), other], seats: [0] });
  const computer = { kind: "computer", character: { name: "Musen", level: "rung-4" } };
  const others = [person("Bo"), person("Dig"), open(""), computer];
  assert.deepEqual(others.map(against), ["Bo", "Vennen Dig", "En ven", "Musen (Trin 4)"]);
});

test("the last move is the reader's only when they have the screen alone", () => {
  const players = [person("Anna"), person("Bo")];
  const last_move = { seat: 0, kind: "play", word: "HUS", score: 12 };
  const told = (seats) => lastMove({ players, seats, last_move });
  assert.equal(told([0]), "Du lagde HUS for 12 point");
  assert.equal(told([1]), "Anna lagde HUS for 12 point");
  assert.equal(told([0, 1]), "Anna lagde HUS for 12 point");
});

test("an invitation says who declined, or who has not answered", () => {
  const state = (...others) => invitationState({ players: [person("Anna"), ...others] });
  assert.equal(state(open("Bo"), open("Ida", true)), "Ida sagde nej tak");
  assert.equal(state(open("", true)), "Din ven sagde nej tak");
  assert.equal(state(open("Bo"), open("")), "Venter på svar fra Bo");
  assert.equal(state(open("")), "Ingen er kommet med endnu");
  assert.equal(state(person("Bo"), open("")), "Ikke begyndt endnu");
});

test("the time left grows exact as it runs out", () => {
  assert.deepEqual([14 * DAY - 5, 2 * DAY, 2 * DAY - 1, HOUR, HOUR - 1, 59, 0].map(timeLeft), [
    "14 dage tilbage",
    "2 dage tilbage",
    "Kun 47 timer tilbage",
    "Kun 1 time tilbage",
    "Kun 59 minutter tilbage",
    "Under et minut tilbage",
    "Tiden er gået",
  ]);
});

test("a time is told from now, also by a clock that is behind", () => {
  const time = "2026-03-01T12:00:00Z";
  const after = (seconds) => ago(time, Date.parse(time) + seconds * 1000);
  assert.deepEqual([-90, 3 * HOUR].map(after), ["lige nu", "for 3 timer siden"]);
});
