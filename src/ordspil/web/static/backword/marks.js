/** Each player's colour, and the mark that tells them apart without it. */

import { el, svg } from "../common/dom.js";
import { portrait } from "../common/portrait.js";

/** @typedef {Pick<import("../common/types.js").SeatView, "colour" | "character">} Player */

const SHAPES = ["star", "moon", "bolt", "tree", "crown"];

/**
 * A decorative drawing from party.svg.
 * @param {string} name
 */
export function drawing(name) {
  const { href } = new URL(`party.svg#${name}`, import.meta.url);
  return svg("svg", { "aria-hidden": "true" }, svg("use", { href }));
}

/**
 * Gives the element, in which `--player` is now the player's colour.
 * @template {HTMLElement} Kind
 * @param {Kind} element
 * @param {Player} player
 */
export function paint(element, { colour }) {
  element.dataset.colour = String(colour);
  return element;
}

/**
 * A disc in the player's colour, as large as `--mark` says. A computer's has its portrait.
 * @param {Player} player
 */
export function mark(player) {
  const { character, colour } = player;
  const picture = character ? portrait(character) : drawing(SHAPES[colour]);
  return paint(el("span", { class: "mark" }, picture), player);
}
