/** The line under the board: what the laid tiles are worth, or else how the game stands. */

import { listOf } from "../common/danish.js";
import { el } from "../common/dom.js";
import { describe, subject, verdict } from "../common/ordkamp-texts.js";
import { againstFriend, whoseTurn, wordlessWarning } from "./wording.js";

/** @import { OrdkampView, Preview } from "../common/types.js" */

/** @param {Preview} preview */
export function previewText(preview) {
  return preview.legal ? `${listOf(preview.words)} giver ${preview.score} point.` : preview.message;
}

/** @param {OrdkampView} view */
export function situation(view) {
  const strong = (/** @type {string} */ text) => el("strong", {}, text);
  const thinking = el("span", { class: "thinking" });
  if (view.status === "waiting") return ["Venter på din ven ", thinking];
  const last = view.events.at(-1);
  const before = last ? `${describe(view, last)} ` : "";
  if (view.status === "over") {
    return view.rematch && againstFriend(view)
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
