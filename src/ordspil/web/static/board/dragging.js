/** Dragging tiles between the rack and the board, and along either. */

import { enableDrag } from "../common/drag.js";

/** @import { Piece } from "./draft.js" */
/** @import { Laying } from "./laying.js" */
/** @import { Square } from "../common/types.js" */

/** How far, in squares, a tile may be from a free square's centre and still land on it. */
const REACH = 1.25;
/** A finger that rests this long over a square zooms in on it. */
const DWELL_MS = 550;
/** A tile held this near the edge of a zoomed board pans it, by so many pixels a frame. */
const EDGE = 26;
const PAN_SPEED = 5;
/** Every tile from the rack crosses the edge, so only one that stays there pans. */
const EDGE_WAIT_MS = 350;

/**
 * The free square nearest to a point of the viewport, if one is within reach.
 * @param {Laying} laying
 * @param {{x: number, y: number}} point
 * @param {Piece} [moving] Its own square counts as free.
 * @returns {Square | null}
 */
export function freeSquareNear(laying, { x, y }, moving) {
  const { grid, size, zoom } = laying.board;
  const box = grid.getBoundingClientRect();
  const visible = zoom.window.getBoundingClientRect();
  const side = box.width / size;
  const outside = Math.max(
    visible.left - x,
    x - visible.right,
    visible.top - y,
    y - visible.bottom,
  );
  if (outside > Math.min(side / 2, 16)) return null;

  const [down, across] = [(y - box.y) / side - 0.5, (x - box.x) / side - 0.5];
  const distance = (/** @type {Square} */ [row, column]) => Math.hypot(row - down, column - across);
  /** @type {Square[]} */
  const around = [-1, 0, 1].flatMap((i) =>
    [-1, 0, 1].map((j) => /** @type {Square} */ ([Math.round(down) + i, Math.round(across) + j])),
  );
  const free = around.filter(
    (square) => laying.isFree(square) || (moving && laying.draft.pieceAt(square) === moving),
  );
  const [nearest] = free.sort((a, b) => distance(a) - distance(b));
  return nearest && distance(nearest) <= REACH ? nearest : null;
}

/** @param {Laying} laying */
export function enableDragging(laying) {
  const { board, rack, draft } = laying;
  /** @type {Piece | undefined} */
  let piece;
  /** @type {import("../common/drag.js").Point} */
  let pointer = { x: 0, y: 0, touch: false };
  /** @type {HTMLElement | null} */
  let aimedAt = null;
  let aimedSince = 0;
  let clearOfEdgeAt = 0;
  let frame = 0;

  /**
   * Marks the square with lines along its row and column, since the finger hides the square itself.
   * @param {Square | null} square
   */
  function aim(square) {
    const cell = square && board.cell(square);
    if (cell === aimedAt) return;
    aimedAt?.classList.remove("aimed");
    cell?.classList.add("aimed");
    aimedAt = cell;
    aimedSince = performance.now();
  }

  function everyFrame() {
    const { zoom } = board;
    aim(freeSquareNear(laying, pointer, piece));
    const resting = aimedAt && performance.now() - aimedSince > DWELL_MS;
    if (resting && pointer.touch && laying.zoomsByItself) zoom.toPoint(pointer);
    const { left, right, top, bottom } = zoom.window.getBoundingClientRect();
    const [x, y] = [pan(pointer.x, left, right), pan(pointer.y, top, bottom)];
    if (!aimedAt || !zoom.active || (x === 0 && y === 0)) clearOfEdgeAt = performance.now();
    else if (performance.now() - clearOfEdgeAt > EDGE_WAIT_MS) zoom.window.scrollBy(x, y);
    frame = requestAnimationFrame(everyFrame);
  }

  /** @param {DOMRect} ghost */
  function letGo(ghost) {
    cancelAnimationFrame(frame);
    frame = 0;
    aim(null);
    return new Map(piece ? [[piece, ghost]] : []);
  }

  /** @type {import("../common/drag.js").DragHandlers} */
  const handlers = {
    onStart(item) {
      piece =
        rack.pieceOf(item) ??
        draft.pieces.find(({ placed }) => placed && board.tileAt(placed) === item);
      if (!piece || !laying.enabled) return false;
      clearOfEdgeAt = performance.now();
      laying.selected = null;
      laying.typing.stop();
      laying.draw();
      return true;
    },
    onMove(_item, point) {
      pointer = point;
      if (!frame) everyFrame();
      const from = piece ? draft.pieces.indexOf(piece) : 0;
      rack.makeRoom(from, Math.min(rack.slotAt(point) ?? from, draft.pieces.length - 1));
    },
    onDrop(_item, point, ghost) {
      const origins = letGo(ghost);
      if (!piece || !laying.enabled) return;
      const square = freeSquareNear(laying, point, piece);
      if (square) return void laying.place(piece, square, point.touch);
      const slot = rack.slotAt(point);
      if (slot !== null) draft.reorder(piece, slot);
      piece.placed = null;
      laying.draw(origins);
    },
    onCancel: (_item, ghost) => laying.draw(letGo(ghost)),
  };
  enableDrag(rack.element, ".tile", handlers);
  enableDrag(board.frame, ".tile.laid", handlers);
}

/**
 * @param {number} position
 * @param {number} start
 * @param {number} end
 */
function pan(position, start, end) {
  if (position < start + EDGE) return -PAN_SPEED;
  return position > end - EDGE ? PAN_SPEED : 0;
}
