/** A reducer over the events, so that the page can show the game as it was after each. */

import { TOKENS } from "../common/constants.js";

/** @import { BackwordEvent } from "../common/types.js" */
/** @import { ShownGame, Word } from "./types.js" */

/**
 * @param {number} seats
 * @returns {ShownGame}
 */
export function beforeFirstEvent(seats) {
  const scores = Array(seats).fill(0);
  return { round: 0, lengths: [], word: null, scores, rounds: [], winner: null, latest: null };
}

/**
 * @param {ShownGame} shown Changed in place.
 * @param {BackwordEvent} event
 */
export function applyEvent(shown, event) {
  const { word } = shown;
  shown.latest = event;
  if (event.type === "deal") {
    Object.assign(shown, { round: event.round, lengths: shown.scores.map(() => null), word: null });
    shown.rounds.push([]);
  } else if (event.type === "lay") shown.lengths[event.seat] = event.length;
  else if (event.type === "turn") {
    const { maker, length, turned } = event;
    shown.word = { maker, length, turned, guesses: word?.maker === maker ? word.guesses : [] };
  } else if (event.type === "end") shown.winner = event.seat;
  else if (!word) return;
  else if (event.type === "guess") word.guesses.push(event);
  else if (event.type === "reveal") word.revealed = event;
  else if (event.type === "poll") word.polled = true;
  else if (event.type === "score") {
    word.score = event;
    shown.rounds.at(-1)?.push(event);
    shown.scores = shown.scores.map((score, seat) => score + (pointsOf(event, seat) ?? 0));
  }
}

/**
 * What a word gave a seat; null for a seat that neither laid nor guessed it.
 * @param {import("../common/types.js").BackwordScored} score
 * @param {number} seat
 */
export function pointsOf(score, seat) {
  if (seat === score.maker) return score.maker_points;
  return seat === score.guesser ? score.guesser_points : null;
}

/**
 * @param {Word} word
 * @param {number} seat
 */
export function tokensLeft(word, seat) {
  return TOKENS - word.guesses.filter((guess) => guess.seat === seat).length;
}

/**
 * Those of the seats that have a guess left on the word.
 * @param {Word} word
 * @param {number[]} seats
 */
export function tokenHolders(word, seats) {
  return seats.filter((seat) => seat !== word.maker && tokensLeft(word, seat) > 0);
}
