/** A small picture of a board, to look at and not to play on. */

import { el, tile } from "../common/dom.js";
import { letterAt } from "./position.js";

/**
 * @param {import("../common/types.js").Ruleset} rules
 * @param {string} label What a screen reader says.
 * @param {string[]} [rows] The letters on it.
 */
export function boardPicture({ squares, start }, label, rows = []) {
  const cells = squares.map((line, row) =>
    line.map((bonus, column) => {
      const letter = letterAt(rows, [row, column]);
      return el("span", { class: "square", "data-bonus": bonus || null }, letter && tile(letter));
    }),
  );
  cells[start[0]][start[1]].classList.add("start");
  const grid = el("div", {}, cells.flat());
  const picture = el("div", { class: "board-picture", role: "img", "aria-label": label }, grid);
  picture.style.setProperty("--squares", String(squares.length));
  return picture;
}
