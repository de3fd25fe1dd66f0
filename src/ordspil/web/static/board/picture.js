/** A small picture of an empty board, to look at and not to play on. */

import { el } from "../common/dom.js";

/**
 * @param {import("../common/types.js").Ruleset} rules
 * @param {string} label What a screen reader says.
 */
export function boardPicture({ squares, start }, label) {
  const cells = squares.map((line) =>
    line.map((bonus) => el("span", { class: "square", "data-bonus": bonus || null })),
  );
  cells[start[0]][start[1]].classList.add("start");
  const grid = el("div", {}, cells.flat());
  const picture = el("div", { class: "board-picture", role: "img", "aria-label": label }, grid);
  picture.style.setProperty("--squares", String(squares.length));
  return picture;
}
