/** What the chat's dialog holds: the messages, quick phrases, a field, and the switch that mutes. */

import { ApiError } from "./api.js";
import { KEPT_MESSAGES, MAX_MESSAGE_LENGTH } from "./constants.js";
import { playerName } from "./danish.js";
import { button, el, fill, spoken } from "./dom.js";
import { showError } from "./notify.js";

/** @import { Seating } from "./company.js" */
/** @import { Message } from "./types.js" */

const PHRASES = ["Flot ord!", "Godt spillet!", "Øv!", "Held og lykke!", "Tak for spillet!"];
const LIMITS = `Højst ${MAX_MESSAGE_LENGTH} tegn pr. besked. De seneste ${KEPT_MESSAGES} gemmes.`;
/** A reader who has scrolled further up than this is not moved by a new message. */
const NEAR_THE_END_PX = 60;

export class ChatPanel {
  #conversation;
  #drawn = "";
  #list = el("ol", { class: "chat-messages", tabindex: 0, "aria-label": "Beskeder" });
  #problem = el("p", { class: "error", role: "alert", hidden: true });
  #field = el("input", {
    class: "input",
    "aria-label": "Besked",
    placeholder: "Skriv en besked",
    autocomplete: "off",
    enterkeyhint: "send",
    // On a phone the keyboard would cover the messages that one came to read.
    autofocus: matchMedia("(pointer: fine)").matches,
  });
  #mute = el("input", { type: "checkbox" });

  /** @param {import("./conversation.js").Conversation} conversation */
  constructor(conversation) {
    this.#conversation = conversation;
    this.#mute.addEventListener("change", () => {
      conversation.mute(this.#mute.checked).catch((error) => {
        this.#mute.checked = conversation.muted;
        showError(error);
      });
    });
    const phrases = PHRASES.map((phrase) =>
      button(phrase, ({ detail }) => detail > 1 || this.#send(phrase), "small"),
    );
    // The field keeps the focus, or a phone's keyboard would close under the finger.
    const keepFocus = (/** @type {MouseEvent} */ event) => event.preventDefault();
    const send = el("button", { class: "button primary", onmousedown: keepFocus }, "Send");
    const onsubmit = (/** @type {SubmitEvent} */ event) => this.#submit(event);
    this.parts = [
      this.#list,
      el("div", { class: "chat-phrases", onmousedown: keepFocus }, phrases),
      this.#problem,
      el("form", { class: "chat-form", onsubmit }, this.#field, send),
      el(
        "div",
        { class: "chat-foot" },
        el("label", { class: "switch" }, this.#mute, "Lydløs"),
        el("p", { class: "muted" }, LIMITS),
      ),
    ];
  }

  /**
   * Keeps the dialog within the part of the screen that a phone's keyboard leaves free.
   * @param {AbortSignal} signal Aborted when the dialog closes.
   */
  opened(signal) {
    const dialog = this.#list.closest("dialog");
    const viewport = window.visualViewport;
    if (!dialog || !viewport) return;
    const place = () => {
      dialog.style.setProperty("--top", `${viewport.offsetTop}px`);
      dialog.style.setProperty("--height", `${viewport.height}px`);
    };
    const fit = () => {
      place();
      this.#scrollToEnd();
    };
    viewport.addEventListener("scroll", place, { signal });
    viewport.addEventListener("resize", fit, { signal });
    fit();
  }

  /** @param {Seating} view */
  draw(view) {
    const { messages, unsent, muted } = this.#conversation;
    const shown = messages?.filter(({ seat }) => view.players[seat]?.left === false);
    const names = view.players.map(({ name }) => name);
    const state = JSON.stringify([shown, unsent, names, muted]);
    // Left alone while it says the same, so that a selection in it stays.
    if (state === this.#drawn) return;
    this.#drawn = state;
    this.#mute.checked = muted;

    const list = this.#list;
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END_PX;
    const rows = [
      ...(shown ?? []).map((message) => messageRow(view, message)),
      ...unsent.map((text) => row("own unsent", text, "Sender …")),
    ];
    const empty = el(
      "li",
      { class: "chat-empty muted" },
      shown && "Ingen beskeder endnu. Sig hej!",
    );
    fill(list, rows.length > 0 ? rows : empty);
    if (atEnd || unsent.length > 0) this.#scrollToEnd();
  }

  #scrollToEnd() {
    this.#list.scrollTop = this.#list.scrollHeight;
  }

  /** @param {SubmitEvent} event */
  async #submit(event) {
    event.preventDefault();
    const field = this.#field;
    const text = field.value.trim();
    field.value = "";
    if (text && !(await this.#send(text))) field.value = `${text} ${field.value}`.trim();
  }

  /**
   * @param {string} text
   * @returns {Promise<boolean>} Whether it was taken.
   */
  async #send(text) {
    this.#problem.hidden = true;
    try {
      await this.#conversation.send(text);
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#problem.hidden = false;
      this.#problem.textContent = error.message;
      return false;
    }
  }
}

/**
 * @param {Seating} view
 * @param {Message} message
 */
function messageRow({ players, seats }, { seat, text, sent }) {
  const time = timeOf(new Date(sent));
  if (seats.includes(seat)) return row("own", text, [spoken("Dig, "), time]);
  return row("", text, [el("bdi", {}, playerName(players, seat)), ` · ${time}`]);
}

/**
 * @param {string} kind
 * @param {string} text
 * @param {string | (Node | string)[]} note
 */
function row(kind, text, note) {
  return el("li", { class: kind }, el("p", { dir: "auto" }, text), el("small", {}, note));
}

const CLOCK = new Intl.DateTimeFormat("da", { timeStyle: "short" });
const DAY = new Intl.DateTimeFormat("da", { day: "numeric", month: "short" });

/**
 * "14.05" today, and otherwise "3. maj 14.05".
 * @param {Date} date
 */
function timeOf(date) {
  const today = date.toDateString() === new Date().toDateString();
  return today ? CLOCK.format(date) : `${DAY.format(date)} ${CLOCK.format(date)}`;
}
