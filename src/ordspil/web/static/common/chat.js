/** The chat as a game's page shows it: a button with an unread mark, and a peek at a new message. */

import { ChatPanel } from "./chat-panel.js";
import { Conversation } from "./conversation.js";
import { playerName, plural } from "./danish.js";
import { openDialog } from "./dialog.js";
import { el, fill, icon } from "./dom.js";
import { onInbox } from "./inbox.js";
import { announce, showError } from "./notify.js";

/** @import { Seating } from "./company.js" */

const PEEK_MS = 5000;
const MOST_COUNTED = 9;

export class Chat {
  #view;
  #conversation;
  #panel;
  /**
   * Null until the first inbox has come.
   * @type {number | null}
   */
  #unread = null;
  /**
   * Closes the dialog. Null while it is closed.
   * @type {AbortController | null}
   */
  #dialog = null;
  /** The id of the last message that was peeked at or announced. */
  #toldUntil = 0;
  #mark = el("span", { class: "waiting-count", hidden: true });
  #button = el(
    "button",
    {
      type: "button",
      class: "button quiet chat-button",
      "aria-label": "Chat",
      "aria-haspopup": "dialog",
      onclick: () => this.#open(),
    },
    icon("message"),
    this.#mark,
  );

  /**
   * Waits for the style sheet, so that the button is never drawn without it.
   * @param {Seating} view
   */
  static async load(view) {
    const { href } = new URL("chat.css", import.meta.url);
    await new Promise((done) => {
      document.head.append(el("link", { rel: "stylesheet", href, onload: done, onerror: done }));
    });
    return new Chat(view);
  }

  /** @param {Seating} view */
  constructor(view) {
    this.#view = view;
    this.#conversation = new Conversation(view, () => this.#draw());
    this.#panel = new ChatPanel(this.#conversation);
    onInbox(({ unread }) => this.#onPush(unread[view.id] ?? 0));
    document.addEventListener("visibilitychange", () => this.#draw());
  }

  /**
   * @param {Seating} view
   * @param {HTMLElement | null} slot Where the button goes; null when the others have left.
   */
  show(view, slot) {
    this.#view = view;
    if (!slot) {
      this.#dialog?.abort();
      this.#button.remove();
    } else if (this.#button.parentElement !== slot) slot.append(this.#button);
    this.#draw();
  }

  /**
   * Any push may mean a new message. A closed chat fetches them only if more are unread, since
   * every move in each of the player's games is a push.
   * @param {number} unread
   */
  #onPush(unread) {
    const more = this.#unread !== null && unread > this.#unread;
    this.#unread = unread;
    this.#drawButton();
    if (this.#dialog || more) {
      this.#conversation.refresh().then(() => this.#tellNewest(), showError);
    }
  }

  async #open() {
    if (this.#dialog) return;
    const dialog = new AbortController();
    this.#dialog = dialog;
    document.querySelector(".chat-peek")?.remove();
    const { signal } = dialog;
    const content = () => this.#panel.parts;
    const closed = openDialog({ title: "Chat", kind: "chat", content, signal });
    this.#draw();
    this.#panel.opened(signal);
    this.#conversation.refresh().catch(showError);
    await closed;
    dialog.abort();
    this.#dialog = null;
  }

  #draw() {
    if (!this.#dialog) return;
    this.#panel.draw(this.#view);
    if (!document.hidden) this.#conversation.markRead().catch(showError);
  }

  #drawButton() {
    const unread = this.#unread ?? 0;
    const label = `Chat, ${plural(unread, "ulæst besked", "ulæste beskeder")}`;
    this.#button.setAttribute("aria-label", unread ? label : "Chat");
    this.#mark.hidden = unread === 0;
    fill(this.#mark, unread > MOST_COUNTED ? `${MOST_COUNTED}+` : unread);
  }

  #tellNewest() {
    const { players, seats } = this.#view;
    const newest = this.#conversation.messages?.findLast(({ seat }) => !seats.includes(seat));
    if (!newest || newest.id <= this.#toldUntil || !players[newest.seat]) return;
    this.#toldUntil = newest.id;
    const name = playerName(players, newest.seat);
    announce(`${name} skriver: ${newest.text}`);
    if (!this.#dialog && this.#unread) this.#peek(name, newest.text);
  }

  /**
   * Lies over the header's links, where it covers nothing of the game.
   * @param {string} name
   * @param {string} text
   */
  #peek(name, text) {
    const peek = el(
      "p",
      { class: "chat-peek", "aria-hidden": true, onclick: () => this.#open() },
      el("span", {}, el("b", {}, el("bdi", {}, name), ": "), text),
    );
    document.querySelector(".chat-peek")?.remove();
    document.querySelector(".site-nav")?.append(peek);
    setTimeout(() => peek.remove(), PEEK_MS);
  }
}
