/** Connects the keyboard to the cursor, and draws the cursor. */

import { listenForLetters } from "../common/letters.js";
import { shake } from "../common/motion.js";
import { announce, toast } from "../common/notify.js";
import { Cursor } from "./cursor.js";
import { isOnBoard, letterAt, squareAfterKey, squareName } from "./position.js";

/** @import { Square } from "../common/types.js" */

const FIELDS = "input:not([type=checkbox]), textarea, select";
/** What has a tab stop without being a control is a slider, or scrolls. */
const STEERED_BY_ARROWS = "[tabindex='0']";

export class Typing {
  /** @type {HTMLElement | null} */
  #cell = null;
  #cursor;
  #laying;
  #input;

  /** @param {import("./laying.js").Laying} laying */
  constructor(laying) {
    const { board } = laying;
    this.#laying = laying;
    this.#cursor = new Cursor(laying.draft);
    this.#input = listenForLetters("Skriv bogstaver på brættet", {
      active: () => this.#isActive,
      onLetter: (letter) => this.#type(letter),
      onBackspace: () => this.#erase(),
      onEnter: () => this.#enter(),
    });
    board.frame.append(this.#input.field);
    board.frame.addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("keydown", (event) => this.#onPageKey(event));
    board.grid.addEventListener("focusin", ({ target }) => {
      const byKeyboard = target instanceof Element && target.matches(":focus-visible");
      if (!byKeyboard || !laying.enabled) return;
      this.#cursor.square = board.current;
      this.#drawCursor();
    });
  }

  get #isActive() {
    const { enabled, board } = this.#laying;
    return enabled && board.frame.offsetParent !== null;
  }

  get hasCursor() {
    return this.#cursor.square !== null;
  }

  /**
   * Puts the cursor on a square, or turns it if it is there already.
   * @param {Square} square
   * @param {boolean} byMouse
   */
  pointAt(square, byMouse) {
    this.#cursor.pointAt(square);
    this.#drawCursor();
    this.#input.reset();
    if (byMouse) this.openKeyboard();
    announce(`Skriv ${this.#cursor.down ? "lodret" : "vandret"} fra ${squareName(square)}.`);
    this.#laying.onChange();
  }

  /** Gives the focus to a real text field: dead keys need one, and a phone raises its keyboard. */
  openKeyboard() {
    this.#input.field.focus({ preventScroll: true });
  }

  stop() {
    this.#cursor.clear();
    this.#drawCursor();
    this.#input.field.blur();
  }

  #drawCursor() {
    const { board } = this.#laying;
    const { square, down } = this.#cursor;
    this.#cell?.removeAttribute("data-cursor");
    const next = this.#cursor.next(board.rows);
    this.#cell = next && board.cell(next);
    this.#cell?.setAttribute("data-cursor", down ? "down" : "across");
    if (!square || !isOnBoard(board.rows, square)) return;
    if (board.grid.contains(document.activeElement)) board.focus(square);
    else board.zoom.reveal(square);
  }

  /** @param {string} letter */
  #type(letter) {
    const { board, rack } = this.#laying;
    const implied =
      board.grid.contains(document.activeElement) || !letterAt(board.rows, board.rules.start);
    const start = this.#cursor.square ?? (implied ? board.current : null);
    if (!start) return refuse("Vælg først det felt, hvor ordet skal begynde.");
    const outcome = this.#cursor.type(letter, start, board.rows);
    if (outcome === "no_room") return refuse("Der er ikke plads til flere bogstaver.");
    if (outcome === "no_tile") {
      shake(rack.element);
      return refuse(`Du har ikke noget ${letter}.`);
    }
    // Enter must play the word, and not press whichever button was used last.
    if (!board.frame.contains(document.activeElement)) this.#focusBoard(start);
    this.#laying.selected = null;
    this.#drawCursor();
    this.#laying.draw();
    return true;
  }

  /**
   * Focuses a square, and leaves the cursor where it is.
   * @param {Square} square
   */
  #focusBoard(square) {
    const before = this.#cursor.square;
    this.#laying.board.focus(square);
    this.#cursor.square = before;
  }

  #erase() {
    const piece = this.#cursor.back();
    if (!piece) return;
    this.#laying.takeBack(piece);
    this.#drawCursor();
  }

  #enter() {
    if (this.#laying.tiles.length > 0) this.#laying.onSubmit();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const laying = this.#laying;
    const { board } = laying;
    const { square } = this.#cursor;
    const inField = event.target === this.#input.field;
    if (event.isComposing || event.defaultPrevented) return;
    const next = inField && squareAfterKey(board.rows, square ?? board.current, event.key);
    if (next) board.focus(next);
    else if (inField && event.key === " " && square && this.#cell) this.pointAt(square, true);
    else if (event.key === "Enter" && !inField && (laying.selected || laying.tiles.length === 0)) {
      laying.activate(board.current, event);
    } else return;
    event.preventDefault();
  }

  /**
   * Escape and the arrows work wherever the focus is, unless it is in something that uses them.
   * @param {KeyboardEvent} event
   */
  #onPageKey(event) {
    const { key, target } = event;
    const { board } = this.#laying;
    const modified = event.shiftKey || event.ctrlKey || event.altKey || event.metaKey;
    if (!(target instanceof Element) || event.defaultPrevented || event.isComposing) return;
    if (modified || !this.#isActive || document.querySelector("dialog[open]")) return;
    if (target.matches(FIELDS) && target !== this.#input.field) return;
    if (key === "Escape") {
      this.#laying.takeBackAll();
    } else if (key.startsWith("Arrow") && !target.closest(STEERED_BY_ARROWS)) {
      const next = squareAfterKey(board.rows, this.#cursor.square ?? board.current, key);
      if (next) board.focus(next);
      event.preventDefault();
    }
  }
}

/** @param {string} why */
function refuse(why) {
  toast(why);
  return false;
}
