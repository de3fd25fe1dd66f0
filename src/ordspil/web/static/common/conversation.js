/** A table's messages as the server has them, and those that are on their way to it. */

import { gameRequest, newKey, withRetries } from "./api.js";

export class Conversation {
  /**
   * The oldest first. Null until they have been fetched.
   * @type {import("./types.js").Message[] | null}
   */
  messages = null;
  /** @type {string[]} */
  unsent = [];
  muted = false;
  #readUntil = 0;
  #refreshQueued = false;
  /**
   * One request at a time, so that messages keep their order and no reply is older than the last.
   * @type {Promise<unknown>}
   */
  #queue = Promise.resolve();
  #game;
  #onChange;

  /**
   * @param {{id: string, game: string}} game
   * @param {() => void} onChange
   */
  constructor(game, onChange) {
    this.#game = game;
    this.#onChange = onChange;
  }

  async refresh() {
    if (this.#refreshQueued) return;
    this.#refreshQueued = true;
    const reply = await this.#request(() => {
      this.#refreshQueued = false;
      return gameRequest(this.#game, "get", "/messages");
    });
    this.#take(reply);
    this.#onChange();
  }

  /**
   * Every retry has the same key, so it counts once. So does a second press while it is unsent.
   * @param {string} text
   */
  async send(text) {
    if (this.unsent.includes(text)) return;
    this.unsent.push(text);
    this.#onChange();
    const body = { key: newKey(), text };
    try {
      this.#take(await this.#request(() => gameRequest(this.#game, "post", "/messages", { body })));
    } finally {
      this.unsent.shift();
      this.#onChange();
    }
  }

  /** On all the player's devices. */
  async markRead() {
    const last = this.messages?.at(-1)?.id ?? 0;
    if (last <= this.#readUntil) return;
    this.#readUntil = last;
    await this.#update({ read_until: last });
  }

  /** @param {boolean} muted */
  async mute(muted) {
    await this.#update({ muted });
    this.muted = muted;
    this.#onChange();
  }

  /** @param {import("./types.js").ReaderChange} body */
  #update(body) {
    return this.#request(() => gameRequest(this.#game, "patch", "/messages", { body }));
  }

  /** @param {import("./types.js").Conversation} reply */
  #take({ messages, read_until, muted }) {
    this.messages = messages;
    this.muted = muted;
    this.#readUntil = Math.max(this.#readUntil, read_until);
  }

  /**
   * @template T
   * @param {() => Promise<T>} makeRequest
   */
  #request(makeRequest) {
    const reply = this.#queue.then(() => withRetries(makeRequest));
    // A refusal goes to the caller, and does not stop the queue.
    this.#queue = reply.catch(() => {});
    return reply;
  }
}
