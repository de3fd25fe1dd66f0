/** Reactions: the buttons that send them, and the faces that float up. It needs reactions.css. */

import { ApiError, gameRequest } from "../common/api.js";
import { playerName } from "../common/danish.js";
import { el } from "../common/dom.js";
import { reactionListeners } from "../common/live.js";
import { announce } from "../common/notify.js";
import { drawing, paint } from "./marks.js";

/** @import { BackwordView } from "../common/types.js" */
/** @typedef {import("../common/schema.js").components["schemas"]["NewReaction"]["face"]} Face */

/** @type {Record<Face, string>} */
const FACES = { laugh: "Haha", wow: "Wow", hmm: "Hmm", sad: "Øv", love: "Flot" };
/** As long as the animation in reactions.css. */
const SHOWN_MS = 3000;

export class Reactions {
  #placeOf;
  #hear = (/** @type {{seat: number, face: Face}[]} */ reactions) => {
    for (const { seat, face } of reactions) this.#float(seat, face);
  };

  /**
   * @param {BackwordView} view Keep `view` up to date afterwards.
   * @param {(seat: number) => Element | undefined} placeOf Where a seat's faces set off from.
   */
  constructor(view, placeOf) {
    this.view = view;
    this.#placeOf = placeOf;
    reactionListeners.add(this.#hear);
  }

  /** A button for each face. */
  buttons() {
    return Object.entries(FACES).map(([face, label]) => {
      const onclick = () => this.#send(/** @type {Face} */ (face));
      const attributes = { type: "button", class: "face", "aria-label": label, title: label };
      return el("button", { ...attributes, onclick, onmousedown: keepFocus }, drawing(face));
    });
  }

  close() {
    reactionListeners.delete(this.#hear);
  }

  /**
   * One that is lost or past the limit is not worth a message.
   * @param {Face} face
   */
  #send(face) {
    gameRequest(this.view, "post", "/reactions", { body: { face } }).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
    });
  }

  /**
   * @param {number} seat
   * @param {Face} face
   */
  #float(seat, face) {
    const { players } = this.view;
    const place = this.#placeOf(seat)?.getBoundingClientRect();
    if (!place || !players[seat] || document.hidden) return;
    const name = playerName(players, seat);
    const who = paint(el("span", {}, name), players[seat]);
    const floating = el("div", { class: "reaction", "aria-hidden": true }, drawing(face), who);
    floating.style.left = `${place.left + place.width * (0.15 + 0.7 * Math.random())}px`;
    floating.style.top = `${place.top}px`;
    floating.style.setProperty("--sway", String(2 * Math.random() - 1));
    document.body.append(floating);
    setTimeout(() => floating.remove(), SHOWN_MS);
    if (!players[seat].here) announce(`${name}: ${FACES[face]}`);
  }
}

/**
 * Someone who is typing a guess can react and type on.
 * @param {MouseEvent} event
 */
export const keepFocus = (event) => event.preventDefault();
