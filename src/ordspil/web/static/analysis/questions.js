/** Questions to the engine, of which only the latest is of use. */

import { withRetries } from "../common/api.js";

/** Sends one at a time, so that stepping through a line does not queue work for each position. */
export class Questions {
  /** @type {Promise<unknown>} */
  #sent = Promise.resolve();
  #latest = 0;

  /**
   * Gives the answer, or null if another question has been asked meanwhile.
   * @template Answer
   * @param {() => Promise<Answer>} send
   * @returns {Promise<Answer | null>}
   */
  async ask(send) {
    const number = ++this.#latest;
    const isLatest = () => number === this.#latest;
    const answer = this.#sent.then(() => withRetries(async () => (isLatest() ? send() : null)));
    this.#sent = answer.catch(() => {});
    await this.#sent;
    return isLatest() ? answer : null;
  }

  /** No question that has been asked is answered. */
  drop() {
    this.#latest++;
  }
}
