/** A round of "Er det et ord?". A pair that is answered wrongly comes again a little later. */

import { shuffled } from "./shuffled.js";

/** @import { DrillWord, TwoLetterWords } from "../common/types.js" */

/** @typedef {{letters: string, word: DrillWord | null}} Pair */

const EVERYDAY_WORDS = 5;
const RARER_WORDS = 6;
const DECOYS = 9;
const COMES_AGAIN_AFTER = 3;

export class PairRound {
  /**
   * Whether each pair was answered rightly the first time, in the order asked.
   * @type {Map<Pair, boolean>}
   */
  firstAnswers = new Map();

  /**
   * @param {TwoLetterWords} list
   * @param {Set<string>} learnt These are asked only when the others have run out.
   */
  constructor({ words, decoys }, learnt) {
    const newFirst = shuffled(words).sort(
      (a, b) => Number(learnt.has(a.word)) - Number(learnt.has(b.word)),
    );
    const chosen = [
      ...newFirst.filter(({ common }) => common).slice(0, EVERYDAY_WORDS),
      ...newFirst.filter(({ common }) => !common).slice(0, RARER_WORDS),
    ];
    /** @type {Pair[]} */
    this.queue = shuffled([
      ...chosen.map((word) => ({ letters: word.word, word })),
      ...shuffled(decoys)
        .slice(0, DECOYS)
        .map((letters) => ({ letters, word: null })),
    ]);
    this.size = this.queue.length;
  }

  /** @returns {Pair | undefined} */
  get current() {
    return this.queue[0];
  }

  /**
   * Answers the current pair, and tells whether that was right.
   * @param {boolean} isWord
   */
  answer(isWord) {
    const [pair] = this.queue.splice(0, 1);
    const isRight = isWord === (pair.word !== null);
    const isFirst = !this.firstAnswers.has(pair);
    if (isFirst) this.firstAnswers.set(pair, isRight);
    if (isFirst && !isRight) this.queue.splice(COMES_AGAIN_AFTER, 0, pair);
    return isRight;
  }
}
