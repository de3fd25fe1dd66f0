/** Animates a played word: its points rise from it, and the tiles of a bingo hop. */

import { FULL_RACK } from "../common/danish.js";
import { el } from "../common/dom.js";
import { animate, reducedMotion } from "../common/motion.js";

/**
 * @param {import("../board/index.js").Board} board
 * @param {import("../common/types.js").OrdkampOpenPlay} play
 * @param {number} delay
 */
export function celebrate(board, { tiles, score, bingo }, delay) {
  if (reducedMotion()) return;
  const [row, column] = tiles[Math.floor(tiles.length / 2)];
  const text = bingo ? `Alle ${FULL_RACK}! +${score}` : `+${score}`;
  const points = el("span", { class: "rising-points", "aria-hidden": true }, text);
  /** @type {(index: number, margin: number) => string} */
  const place = (index, margin) =>
    `clamp(${margin}px, ${((index + 0.5) / board.size) * 100}%, 100% - ${margin}px)`;
  points.style.left = place(column, bingo ? 80 : 32);
  points.style.top = place(row, 64);
  points.style.animationDelay = `${delay}ms`;
  points.addEventListener("animationend", () => points.remove());
  board.frame.append(points);

  for (const [index, placed] of bingo ? tiles.entries() : []) {
    const hop = [{}, { translate: "0 -30%", scale: 1.15 }, {}];
    const timing = { duration: 420, delay: delay + 60 * index, easing: "ease-in-out" };
    animate(board.tileAt(placed) ?? board.cell(placed), hop, timing);
  }
}
