/** The line under the board: what the laid tiles are worth, or else how the game stands. */

import { listOf } from "../common/danish.js";
import { el } from "../common/dom.js";
import { describe, subject, verdict } from "../common/ordkamp-texts.js";
import { guestOf, waitingFor, whoseTurn, wordlessWarning } from "./wording.js";

/** @import { OrdkampView, Preview } from "../common/types.js" */

/** @param {Preview} preview */
export function previewText(preview) {
  return preview.legal ? `${listOf(preview.words)} giver ${preview.score} point.` : preview.message;
}

/**
 * The opponent's move if it was the last, to stand above the verdict on trial tiles.
 * @param {OrdkampView} view
 */
export function opponentsMove(view) {
  const last = view.events.at(-1);
  if (!last || last.type === "end" || view.seats.includes(last.seat)) return null;
  return el("span", { class: "news" }, `${describe(view, last)} `);
}

/**
 * @param {OrdkampView} view
 * @param {{invitationAside: boolean, rematchReady: boolean}} game
 */
export function situation(view, { invitationAside, rematchReady }) {
  const strong = (/** @type {string} */ text) => el("strong", {}, text);
  const thinking = el("span", { class: "thinking" });
  const last = view.events.at(-1);
  const before = last ? `${describe(view, last)} ` : "";
  if (view.status === "waiting" && (last || !invitationAside)) {
    return [before, strong(waitingFor(view)), " ", !guestOf(view)?.declined && thinking];
  }
  if (view.status === "over") {
    return rematchReady
      ? [strong("Omkampen er klar.")]
      : [before, strong(verdict(view).replace(/\w$/, "$&."))];
  }
  if (view.players[view.to_move].kind === "computer") {
    return [before, strong(`${subject(view, view.to_move)} tænker `), thinking];
  }
  if (!last) {
    const starter = subject(view, view.to_move);
    if (!view.seats.includes(view.to_move)) {
      return [
        strong(`${starter} begynder.`),
        ` Tip er slået ${view.options.hints ? "til" : "fra"}.`,
      ];
    }
    return [strong(`${starter} begynder.`), el("br"), " Læg et ord hen over stjernen."];
  }
  return [before, strong(wordlessWarning(view) || `${whoseTurn(view)}.`)];
}
