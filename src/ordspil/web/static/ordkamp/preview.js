/** Asks the server what the laid tiles are worth. An answer counts only for the tiles it was about. */

import { ApiError, backOff } from "../common/api.js";
import { preview } from "../common/previews.js";

/** @import { OrdkampView, Preview, Tile } from "../common/types.js" */

/** Lets a fast typist finish a few letters before asking. */
const SETTLE_MS = 90;

export class Previewer {
  /**
   * Null while it is not known, which is never the same as "not a word".
   * @type {Preview | null}
   */
  result = null;
  #question = "";
  #timer = 0;
  #onResult;

  /** @param {(result: Preview) => void} onResult */
  constructor(onResult) {
    this.#onResult = onResult;
  }

  /**
   * @param {OrdkampView} view
   * @param {Tile[]} tiles
   */
  ask(view, tiles) {
    const question = JSON.stringify([view.step, view.seat, tiles.toSorted()]);
    if (question === this.#question) return;
    this.#question = question;
    this.result = null;
    clearTimeout(this.#timer);

    /** @param {number} attempt */
    const send = async (attempt) => {
      try {
        const result = await preview(view, { tiles });
        if (question !== this.#question) return;
        this.result = result;
        this.#onResult(result);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        const worthRetrying =
          question === this.#question && (error.temporary || error.status === 429);
        if (worthRetrying) this.#timer = setTimeout(send, backOff(attempt + 1), attempt + 1);
      }
    };
    if (tiles.length > 0) this.#timer = setTimeout(send, SETTLE_MS, 0);
  }
}
