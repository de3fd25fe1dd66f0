import assert from "node:assert/strict";
import { test } from "node:test";
import { bestMoments } from "#static/backword/screen/moments.js";

/** A game in which seat 0 lays one word, and seat 1 guesses with `up` cards turned. */
function game(word, up, guesses, verdict = "listed") {
  const named = guesses.includes(word);
  const score = {
    type: "score",
    maker: 0,
    word,
    verdict,
    maker_points: named ? up : word.length,
    guesser: named ? 1 : null,
    guesser_points: named ? word.length - up : 0,
  };
  const events = [
    { type: "deal", round: 1 },
    { type: "turn", maker: 0, length: word.length, turned: word.slice(-up) },
    ...guesses.map((guess) => ({ type: "guess", seat: 1, word: guess, right: guess === word })),
    score,
  ];
  return { players: [{ name: "Anna" }, { name: "Bo" }], events };
}

const told = (...games) =>
  bestMoments(games).map(
    ({ title, word, text, players, seat }) => `${title}: ${word}, ${players[seat].name} ${text}`,
  );

test("each kind of moment is the best of all the games", () => {
  const games = [
    game("SKOLEN", 2, ["STOLEN", "SKOLEN"]),
    game("HUS", 1, ["HUS"]),
    game("BLØRF", 4, [], "accepted"),
  ];
  assert.deepEqual(told(...games), [
    "Skarpeste gæt: SKOLEN, Bo ramte efter 2 vendte kort",
    "Sværeste ord: BLØRF, Anna fik 5 point",
    "Tættest på: STOLEN, Bo var ét bogstav fra SKOLEN",
    "Frækkeste påfund: BLØRF, Anna slap af sted med det",
  ]);
});

test("a kind that did not happen is left out", () => {
  assert.deepEqual(told(game("SKOLEN", 5, ["MORGEN", "••••••"])), [
    "Sværeste ord: SKOLEN, Anna fik 6 point",
  ]);
});
