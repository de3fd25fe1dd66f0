/** The cursor on the board, and typing at it. */

import { listenForLetters } from "../common/letters.js";
import { shake } from "../common/motion.js";
import { announce, toast } from "../common/notify.js";
import { lastOf, squareName } from "./board.js";

/** @import { Square } from "./types.js" */

export class Typing {
  /**
   * Where the next letter goes. After the last square of a line it is off the board.
   * @type {Square | null}
   */
  cursor = null;
  #down = false;
  /** @type {HTMLElement | null} */
  #cell = null;
  /**
   * The pieces in the order that they were typed.
   * @type {import("./draft.js").Piece[]}
   */
  #typed = [];
  #laying;
  #input;

  /** @param {import("./laying.js").Laying} laying */
  constructor(laying) {
    const { board } = laying;
    this.#laying = laying;
    this.#input = listenForLetters("Skriv bogstaver på brættet", {
      active: () => laying.enabled && board.frame.offsetParent !== null,
      onLetter: (letter) => this.#type(letter),
      onBackspace: () => this.#erase(),
      onEnter: () => this.#enter(),
    });
    board.frame.append(this.#input.field);
    board.frame.addEventListener("keydown", (event) => this.#onKey(event));
    board.grid.addEventListener("focusin", ({ target }) => {
      const byKeyboard = target instanceof Element && target.matches(":focus-visible");
      if (byKeyboard && laying.enabled && target !== this.#cell) this.#moveTo(board.current);
    });
  }

  /**
   * Puts the cursor on a square, or turns it if it is there already.
   * @param {Square} square
   * @param {boolean} byMouse
   */
  pointAt(square, byMouse) {
    this.#down = this.#cell === this.#laying.board.cell(square) && !this.#down;
    this.#moveTo(square);
    this.#input.reset();
    if (byMouse) this.openKeyboard();
    announce(`Skriv ${this.#down ? "lodret" : "vandret"} fra ${squareName(square)}.`);
    this.#laying.onChange();
  }

  /** Gives the focus to a real text field: dead keys need one, and a phone raises its keyboard. */
  openKeyboard() {
    this.#input.field.focus({ preventScroll: true });
  }

  stop() {
    this.#down = false;
    this.#typed = [];
    this.#moveTo(null);
    this.#input.field.blur();
  }

  /** @param {Square | null} square */
  #moveTo(square) {
    const { board } = this.#laying;
    this.#cell?.removeAttribute("data-cursor");
    this.cursor = square;
    this.#cell = square && Math.max(...square) < board.size ? board.cell(square) : null;
    if (!square || !this.#cell) return;
    this.#cell.dataset.cursor = this.#down ? "down" : "across";
    if (board.grid.contains(document.activeElement)) board.focus(square);
    else board.zoom.reveal(square);
  }

  /**
   * The first free square from here on, or the place just past the edge.
   * @param {Square} square
   * @returns {Square}
   */
  #skipOccupied(square) {
    const [row, column] = square;
    if (Math.max(row, column) >= this.#laying.board.size || this.#laying.isFree(square))
      return square;
    return this.#skipOccupied(this.#down ? [row + 1, column] : [row, column + 1]);
  }

  /** @param {string} letter */
  #type(letter) {
    const { board, draft, rack } = this.#laying;
    const implied =
      board.grid.contains(document.activeElement) || !board.letterAt(board.rules.start);
    const start = this.cursor ?? (implied ? board.current : null);
    if (!start) return refuse("Vælg først det felt, hvor ordet skal begynde.");
    const square = this.#skipOccupied(start);
    if (!this.#laying.isFree(square)) return refuse("Der er ikke plads til flere bogstaver.");
    const piece = draft.spare(letter) ?? draft.spare("?");
    if (!piece) {
      shake(rack.element);
      return refuse(`Du har ikke noget ${letter}.`);
    }
    // Enter must play the word, and not press whichever button was used last.
    if (!board.frame.contains(document.activeElement)) board.focus(square);
    draft.put(piece, square, letter);
    this.#typed.push(piece);
    this.#laying.selected = null;
    this.#moveTo(this.#skipOccupied(square));
    this.#laying.draw();
    return true;
  }

  /** Takes back the letter typed last, or else the last tile of the move. */
  #erase() {
    const { draft } = this.#laying;
    const last = lastOf(draft.tiles);
    const piece = this.#typed.findLast(({ placed }) => placed) ?? (last && draft.pieceAt(last));
    if (!piece?.placed) return;
    this.#moveTo([piece.placed[0], piece.placed[1]]);
    this.#laying.takeBack(piece);
  }

  #enter() {
    if (this.#laying.tiles.length > 0) this.#laying.onSubmit();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const laying = this.#laying;
    const { board } = laying;
    const inField = event.target === this.#input.field;
    if (event.isComposing || event.defaultPrevented) return;
    const next = inField && board.step(this.cursor ?? board.current, event.key);
    if (next) board.focus(next);
    else if (inField && event.key === " " && this.cursor && this.#cell)
      this.pointAt(this.cursor, true);
    else if (event.key === "Escape" && laying.enabled) laying.takeBackAll();
    else if (event.key === "Enter" && !inField && (laying.selected || laying.tiles.length === 0)) {
      laying.activate(board.current, event);
    } else return;
    event.preventDefault();
  }
}

/** @param {string} why */
function refuse(why) {
  toast(why);
  return false;
}
