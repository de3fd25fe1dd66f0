/** Fits typed letters around the letters of a word that are turned up. */

import { toLetters } from "../common/letters.js";

/** @typedef {{length: number, turned: string, forward: boolean}} Clue */

/**
 * @param {Clue} clue
 * @param {string} text What the field holds.
 * @returns {{typed: string, slots: {letter: string, known: string}[]}} The typed letters that fit,
 *   and for each place in the word the letter to show and the turned one. Either may be "".
 */
export function fitGuess({ length, turned, forward }, text) {
  const letters = toLetters(text);
  // People type either the whole word, or only what is missing.
  const retyping = letters !== "" && (letters.startsWith(turned) || turned.startsWith(letters));
  const start = forward && !retyping ? turned.length : 0;
  const typed = letters.slice(0, length - start);
  const slots = Array.from({ length }, (_, place) => {
    const known = turned[forward ? place : place - length + turned.length] ?? "";
    return { letter: typed[place - start] ?? known, known };
  });
  return { typed, slots };
}
