/** Lets a player lay out a move on a board, by tap, drag and keyboard. */

import { announce } from "../common/notify.js";
import { recall } from "../common/storage.js";
import { askForLetter } from "./blank.js";
import { Draft } from "./draft.js";
import { enableDragging, freeSquareNear } from "./dragging.js";
import { letterAt, squareName, wordsAt } from "./position.js";
import { Rack } from "./rack.js";
import { loadDraft, saveDraft } from "./saved-drafts.js";
import { Typing } from "./typing.js";

/** @import { Piece } from "./draft.js" */
/** @import { Square, Tile } from "../common/types.js" */

/**
 * @typedef {object} LayingOptions
 * @property {import("./board.js").Board} board
 * @property {HTMLElement} rack An empty `.rack`.
 * @property {() => void} onChange The tiles, their order or the cursor may have changed.
 * @property {() => void} onSubmit Enter was pressed with tiles laid.
 * @property {(words: string[]) => void} [onWords] A played tile was tapped.
 */

export class Laying {
  draft = new Draft();
  /** Whether the player may move tiles. */
  enabled = true;
  /** @type {Piece | null} */
  selected = null;
  /**
   * Where each laid piece was last drawn.
   * @type {Map<Piece, Tile>}
   */
  #drawn = new Map();
  /** @type {string | null} */
  #draftKey = null;
  /** Safari reports every click as a mouse click, so the pointerdown before it is read instead. */
  #touched = false;
  /** Closes the question about a blank's letter. */
  #question = new AbortController();

  /** @param {LayingOptions} options */
  constructor({ board, rack, onChange, onSubmit, onWords }) {
    this.board = board;
    this.rack = new Rack(rack, board);
    this.onChange = onChange;
    this.onSubmit = onSubmit;
    this.onWords = onWords;
    this.typing = new Typing(this);
    enableDragging(this);
    board.onActivate = (square, event) => this.activate(square, event);
    board.frame.addEventListener("pointerdown", ({ pointerType }) => {
      this.#touched = pointerType !== "mouse";
    });
    rack.addEventListener("click", (event) => this.#select(event));
    rack.addEventListener("keydown", (event) => this.#onRackKey(event));
  }

  /** The move as it stands. */
  get tiles() {
    return this.draft.tiles;
  }

  /** The rack's letters in the player's own order, laid ones included. */
  get letters() {
    return this.draft.pieces.map(({ letter }) => letter);
  }

  /** Whether there is a cursor on a touch screen, where a button must raise the keyboard. */
  get offersKeyboard() {
    return this.typing.hasCursor && matchMedia("(pointer: coarse)").matches;
  }

  openKeyboard() {
    this.typing.openKeyboard();
  }

  stopTyping() {
    this.typing.stop();
  }

  /**
   * Sets the rack, after the board has been given its position.
   * @param {string} rack
   * @param {string | null} [key] Under one key, the rack's order and the laid tiles are kept from
   *   position to position and over a reload.
   */
  setRack(rack, key = null) {
    if (key === null) this.draft.pieces = [];
    else if (key !== this.#draftKey) this.draft.pieces = loadDraft(key);
    this.#draftKey = key;
    this.draft.update(rack, this.board.rows);
    if (this.selected && !this.draft.pieces.includes(this.selected)) this.selected = null;
    this.draw();
  }

  /**
   * Lays a whole move in place of what was laid.
   * @param {Tile[]} tiles
   */
  layMove(tiles) {
    this.draft.layMove(tiles);
    this.deselect();
    this.board.land(tiles);
  }

  takeBackAll() {
    this.layMove([]);
  }

  shuffle() {
    this.draft.shuffle();
    this.draw();
    announce(this.letters.map((letter) => letter.replace("?", "blank")).join(", "));
  }

  /** Drops the selection and the cursor, and shows the whole board. */
  deselect() {
    this.#question.abort();
    this.#question = new AbortController();
    this.selected = null;
    this.typing.stop();
    this.board.zoom.out();
    this.draw();
  }

  /** @param {Square} square */
  isFree(square) {
    return this.draft.isFree(this.board.rows, square);
  }

  /**
   * Lays a piece, or moves one that is laid. A blank from the rack is asked for its letter.
   * @param {Piece} piece
   * @param {Square} square
   * @param {boolean} byTouch
   */
  async place(piece, square, byTouch) {
    this.selected = null;
    let letter = /** @type {string | undefined} */ (piece.placed?.[2] ?? piece.letter);
    if (letter === "?") letter = await askForLetter(this.#question.signal);
    // The opponent may have taken the square while the question was open.
    if (letter && this.isFree(square)) {
      this.draft.put(piece, square, letter);
      announce(`${letter.toUpperCase()} på ${squareName(square)}`);
      if (byTouch) this.#zoomTo(square);
    }
    this.draw();
  }

  /**
   * What a click, a tap or a key on a square does.
   * @param {Square} square
   * @param {MouseEvent | KeyboardEvent} event
   */
  activate(square, event) {
    const pointed = event instanceof MouseEvent && event.detail > 0;
    const byTouch = pointed && this.#touched;
    const laid = this.draft.pieceAt(square);
    if (this.enabled && this.selected) {
      const near = pointed ? freeSquareNear(this, { x: event.clientX, y: event.clientY }) : null;
      const target = this.isFree(square) ? square : near;
      this.typing.stop();
      if (target) this.place(this.selected, target, byTouch);
      else announce("Feltet er optaget.");
    } else if (this.enabled && event instanceof KeyboardEvent && event.key === " ") {
      this.typing.pointAt(square, false);
    } else if (letterAt(this.board.rows, square)) {
      this.onWords?.(wordsAt(this.board.rows, square));
    } else if (this.enabled && laid) {
      this.takeBack(laid);
    } else if (this.enabled) {
      this.typing.pointAt(square, pointed && !byTouch);
      if (byTouch) this.#zoomTo(square);
      // A mouse has the square's tooltip, and its click is mostly the start of typing.
      if (byTouch) this.board.explain(square);
    } else this.board.explain(square);
  }

  /** @param {Piece} piece */
  takeBack(piece) {
    announce(`${piece.placed?.[2].toUpperCase()} er taget tilbage.`);
    piece.placed = null;
    this.draw();
  }

  /** Whether a small board zooms in by itself when a finger works on it. */
  get zoomsByItself() {
    return recall("zoom", true);
  }

  /** @param {Map<Piece, DOMRect>} [origins] Where pieces were let go of. */
  draw(origins = new Map()) {
    for (const [piece, placed] of this.#drawn) {
      if (piece.placed || origins.has(piece)) continue;
      origins.set(piece, this.board.cell(placed).getBoundingClientRect());
    }
    this.#drawn.clear();
    for (const piece of this.draft.pieces) if (piece.placed) this.#drawn.set(piece, piece.placed);
    this.board.lay(this.tiles);
    this.rack.show(this.draft.pieces, this.selected, origins);
    this.board.frame.classList.toggle("placing", this.selected !== null);
    if (this.#draftKey !== null) saveDraft(this.#draftKey, this.draft.pieces);
    this.onChange();
  }

  /** @param {Square} square */
  #zoomTo(square) {
    const { zoom } = this.board;
    if (zoom.active) zoom.reveal(square);
    else if (this.zoomsByItself) zoom.toSquare(square);
  }

  /** @param {MouseEvent} event */
  #select(event) {
    const piece = this.rack.pieceOf(event.target);
    if (!piece || !this.enabled) return;
    this.selected = piece === this.selected ? null : piece;
    this.draw();
    if (this.selected && event.detail === 0) this.board.focus(this.board.current);
  }

  /**
   * Shift and an arrow key move a tile along the rack.
   * @param {KeyboardEvent} event
   */
  #onRackKey(event) {
    const piece = this.rack.pieceOf(event.target);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!piece || !step || !event.shiftKey) return;
    this.draft.reorder(piece, this.draft.pieces.indexOf(piece) + step);
    this.draw();
    announce(`Plads ${this.draft.pieces.indexOf(piece) + 1}`);
  }
}
