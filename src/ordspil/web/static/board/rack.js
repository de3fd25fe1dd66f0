/** Draws the rack. A tile keeps its element, so that it keeps the focus and can glide. */

import { RACK_SIZE } from "../common/constants.js";
import { el, fill, setAttribute, tile } from "../common/dom.js";
import { animate, glide } from "../common/motion.js";
import { tileName } from "./position.js";

/** @import { Piece } from "./draft.js" */

export class Rack {
  /** @type {Map<Piece, HTMLElement>} */
  #tiles = new Map();
  #slots = Array.from({ length: RACK_SIZE }, () => el("div", { class: "slot" }));
  #board;

  /**
   * @param {HTMLElement} element An empty `.rack`.
   * @param {import("./board.js").Board} board Its rules give the tiles' points.
   */
  constructor(element, board) {
    this.element = element;
    this.#board = board;
    setAttribute(element, "role", "group");
    setAttribute(element, "aria-label", "Dine brikker");
    fill(element, el("div", { class: "slots" }, this.#slots));
  }

  /**
   * @param {Piece[]} pieces
   * @param {Piece | null} selected
   * @param {Map<Piece, DOMRect>} origins Where pieces that come back to the rack come from.
   */
  show(pieces, selected, origins) {
    const focused = document.activeElement;
    const before = new Map(origins);
    for (const [piece, button] of this.#tiles) {
      if (!pieces.includes(piece)) this.#tiles.delete(piece);
      else if (button.isConnected && !before.has(piece)) {
        before.set(piece, button.getBoundingClientRect());
      }
    }
    this.makeRoom(0, 0);
    let drawn = 0;
    for (const [index, slot] of this.#slots.entries()) {
      const piece = pieces[index];
      const button = piece && !piece.placed ? this.#tileOf(piece) : null;
      if (button) setAttribute(button, "aria-pressed", piece === selected);
      if (slot.firstChild === button && !origins.has(piece)) continue;
      fill(slot, button);
      const from = before.get(piece);
      const below = { opacity: 0, transform: "translateY(40%) scale(0.7)" };
      if (button && from) glide(button, from);
      else if (button) animate(button, [below, {}], { delay: 50 * drawn++ });
    }
    if (focused instanceof HTMLElement && this.element.contains(focused)) focused.focus();
  }

  /**
   * Slides tiles aside to show where a dragged one would go.
   * @param {number} from The slot that it has.
   * @param {number} to The slot that it is over; its own closes the gap again.
   */
  makeRoom(from, to) {
    // Measuring makes the browser lay the whole page out at once.
    const pitch = from === to ? 0 : this.#slots[1].offsetLeft - this.#slots[0].offsetLeft;
    for (const [index, { firstChild }] of this.#slots.entries()) {
      const between = index >= Math.min(from, to) && index <= Math.max(from, to);
      const steps = index === from ? to - from : Math.sign(from - to) * Number(between);
      if (firstChild instanceof HTMLElement) {
        firstChild.style.translate = steps ? `${steps * pitch}px` : "";
      }
    }
  }

  /**
   * The piece that an element of the rack shows.
   * @param {EventTarget | null} element
   */
  pieceOf(element) {
    return [...this.#tiles].find(([, button]) => button === element)?.[0];
  }

  /**
   * The slot at a point on or near the rack, or null.
   * @param {{x: number, y: number}} point
   */
  slotAt({ x, y }) {
    const { left, right, top, bottom, width, height } = this.element.getBoundingClientRect();
    const slack = height / 2;
    if (x < left - slack || x > right + slack || y < top - slack || y > bottom + slack) return null;
    return Math.max(0, Math.min(RACK_SIZE - 1, Math.floor(((x - left) / width) * RACK_SIZE)));
  }

  /** @param {Piece} piece */
  #tileOf(piece) {
    const { letter } = piece;
    const { rules } = this.#board;
    const button = this.#tiles.get(piece) ?? tile(letter, undefined, "button");
    setAttribute(button, "data-points", letter === "?" ? null : rules.points[letter]);
    setAttribute(button, "aria-label", tileName(letter, rules));
    this.#tiles.set(piece, button);
    return button;
  }
}
