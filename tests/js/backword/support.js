import { applyEvent, beforeFirstEvent } from "#static/backword/shown-game.js";

export const guess = (seat, word, right = false) => ({ type: "guess", seat, word, right });

/** Seat 0 lays SOL, and seat 2 guesses it with two cards turned. */
export const FIRST_WORD = [
  { type: "deal", round: 1 },
  ...[3, 5, 2].map((length, seat) => ({ type: "lay", seat, length })),
  { type: "turn", maker: 0, length: 3, turned: "L" },
  guess(1, "BIL"),
  { type: "turn", maker: 0, length: 3, turned: "OL" },
  guess(2, "SOL", true),
  { type: "reveal", maker: 0, word: "SOL", outcome: "guessed" },
  {
    type: "score",
    maker: 0,
    word: "SOL",
    verdict: "listed",
    maker_points: 2,
    guesser: 2,
    guesser_points: 1,
  },
];

export function after(events) {
  const shown = beforeFirstEvent(3);
  for (const event of events) applyEvent(shown, event);
  return shown;
}
