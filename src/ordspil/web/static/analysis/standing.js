/** What surrounds the board: the scores, the line so far, and notes on the position. */

import { numeral } from "../common/danish.js";
import { button, byId, el, fill, spoken } from "../common/dom.js";
import {
  bagNote,
  finalResult,
  moveName,
  otherRackNote,
  playerAt,
  rackNote,
  unlistedNote,
} from "./wording.js";

/** @import { Line, LinePosition } from "../common/types.js" */

/**
 * @param {LinePosition} position
 * @param {number} turn
 */
export function drawScores({ scores, bag, over }, turn) {
  const [first, second] = [0, 1].map((player) => {
    const moves = player === turn % 2;
    const points = el("strong", {}, numeral(scores[moves ? 0 : 1]));
    const inTurn = moves && !over;
    const name = playerAt(player);
    return el(
      "p",
      { class: inTurn ? "in-turn" : null },
      name,
      " ",
      points,
      inTurn && spoken(", i tur"),
    );
  });
  fill(byId("standing"), first, el("p", { class: "muted" }, bagNote(bag)), second);
}

/**
 * @param {Line} line
 * @param {number} shown
 * @param {(turn: number) => void} goTo
 */
export function drawLine({ positions }, shown, goTo) {
  const list = byId("line");
  const hadFocus = list.contains(document.activeElement);
  const steps = positions.map(({ move }, turn) => {
    const label = move ? [moveName(move), move.word && el("small", {}, ` ${move.score}`)] : "Start";
    const current = turn === shown ? "step" : null;
    return el(
      "button",
      { type: "button", "aria-current": current, onclick: () => goTo(turn) },
      label,
    );
  });
  fill(
    list,
    steps.map((step) => el("li", {}, step)),
  );
  byId("line-holder").hidden = positions.length === 1;
  list.scrollLeft = steps[shown].offsetLeft - (list.clientWidth - steps[shown].offsetWidth) / 2;
  if (hadFocus) steps[shown].focus({ preventScroll: true });
}

/**
 * @param {LinePosition} position
 * @param {number} turn
 * @param {{draw: () => void, choose: () => void}} racks Draws tiles anew, or lets them be chosen.
 */
export function drawNotes(position, turn, { draw, choose }) {
  const { over, rack, drawn, bag, other_rack, unlisted } = position;
  const canDraw = !rack || (drawn !== "" && bag > 0);
  const racks = [canDraw && rackNote(position), other_rack && otherRackNote(position, turn)]
    .filter(Boolean)
    .map((text) => el("span", {}, text));
  const notes = [];
  if (over) notes.push([el("strong", {}, finalResult(position, turn))]);
  else if (canDraw) {
    const redraw = button(rack ? "Træk nye" : "Træk", draw, "small");
    notes.push([el("span", { class: "racks" }, racks), redraw, button("Vælg", choose, "small")]);
  } else if (other_rack) notes.push(racks);
  if (unlisted.length > 0) notes.push([unlistedNote(unlisted)]);
  const holder = byId("notes");
  const hadFocus = holder.contains(document.activeElement);
  fill(
    holder,
    notes.map((note) => el("p", {}, note)),
  );
  if (hadFocus) holder.querySelector("button")?.focus({ preventScroll: true });
}
