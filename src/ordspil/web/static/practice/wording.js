/** The sentences of the drills. */

/** @import { DrillWord } from "../common/types.js" */

/** @param {string} text */
const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

/**
 * "Insekt, der laver honning." or "Af æde: spise, om dyr."
 * @param {DrillWord} word
 */
export function meaning({ lemma, explanation }) {
  if (lemma) return explanation ? `Af ${lemma}: ${explanation}.` : `En form af ${lemma}.`;
  return explanation ? sentence(explanation) : "Står i ordlisten.";
}

/** @param {number} share Of the round that went well, from 0 to 1. */
export function praise(share) {
  if (share === 1) return "Fejlfrit!";
  if (share >= 0.75) return "Flot runde!";
  return share >= 0.4 ? "Godt gået!" : "Øvelse gør mester";
}

/**
 * @param {string} letters
 * @param {boolean} isWord
 * @param {boolean} wasRight
 */
export function verdict(letters, isWord, wasRight) {
  if (isWord) return `${wasRight ? "Rigtigt" : "Jo"}, ${letters} er et ord.`;
  return `${wasRight ? "Rigtigt" : "Nej"}, ${letters} gælder ikke.`;
}
