/** Fits typed letters around the letters of a word that are turned up. */

import { toLetters } from "../common/letters.js";

/** @typedef {{length: number, turned: string, forward: boolean}} Clue */

/**
 * @param {Clue} clue
 * @param {string} text What the field holds.
 * @returns {{typed: string, slots: {letter: string, known: string}[], next: number}} The typed
 *   letters that fit; for each place in the word the letter to show and the turned one, of which
 *   either may be ""; and the place of the next letter to be typed.
 */
export function fitGuess(clue, text) {
  const { length, turned, forward } = clue;
  const letters = toLetters(text);
  const start = startOf(clue, letters);
  const typed = letters.slice(0, length - start);
  const slots = Array.from({ length }, (_, place) => {
    const known = turned[forward ? place : place - length + turned.length] ?? "";
    return { letter: typed[place - start] ?? known, known };
  });
  return { typed, slots, next: start + typed.length };
}

/**
 * What the field is to hold when more cards of the same word are up: the letters that still fit.
 * @param {Clue} before
 * @param {Clue} after
 * @param {string} text
 */
export function carryGuess(before, after, text) {
  const { typed } = fitGuess(before, text);
  if (!after.forward) {
    const clash = fitGuess(after, typed).slots.findIndex(
      ({ letter, known }) => known && letter !== known,
    );
    return clash < 0 ? typed : typed.slice(0, clash);
  }
  if (agree(typed, after.turned)) return typed;
  const fresh = after.turned.slice(before.turned.length);
  return agree(typed, fresh) ? typed.slice(fresh.length) : "";
}

/**
 * The place of the first typed letter. People type either the whole word, or only what is missing.
 * Letters that could be either are the missing ones if they fill the word, as R does in REGNE_.
 * @param {Clue} clue
 * @param {string} letters
 */
function startOf({ length, turned, forward }, letters) {
  if (!forward) return 0;
  const fillsTheWord = turned.length + letters.length === length;
  return letters !== "" && agree(letters, turned) && !fillsTheWord ? 0 : turned.length;
}

/** @type {(one: string, other: string) => boolean} Whether one begins with the other. */
const agree = (one, other) => one.startsWith(other) || other.startsWith(one);
