/** Dragging by mouse, finger or pen. A press that hardly moves stays an ordinary click. */

/** @typedef {{x: number, y: number, touch: boolean}} Point In the viewport, like clientX. */

/**
 * @typedef {object} DragHandlers
 * @property {(item: HTMLElement) => boolean | void} [onStart] False refuses the drag.
 * @property {(item: HTMLElement, point: Point) => void} [onMove]
 * @property {(item: HTMLElement, point: Point, ghost: DOMRect) => void} onDrop
 * @property {(item: HTMLElement, ghost: DOMRect) => void} [onCancel] By Escape or by the browser.
 */

const MOUSE_SLACK = 4;
const FINGER_SLACK = 9;
/** How far above a finger the dragged item ends, and how small it may be, in pixels. */
const FINGER_CLEARANCE = 22;
const SMALLEST_GHOST = 44;

/**
 * Lets the items under `root` that match `selector` be dragged. Give them `touch-action: none`.
 * A copy follows the pointer, and the item has the class `drag-source` meanwhile.
 * @param {HTMLElement} root
 * @param {string} selector
 * @param {DragHandlers} handlers
 */
export function enableDrag(root, selector, handlers) {
  root.addEventListener("pointerdown", (event) => {
    const item = event.target instanceof Element && event.target.closest(selector);
    if (item instanceof HTMLElement && event.isPrimary && event.button === 0) {
      follow(root, item, event, handlers);
    }
  });
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} item
 * @param {PointerEvent} press
 * @param {DragHandlers} handlers
 */
function follow(root, item, press, { onStart, onMove, onDrop, onCancel }) {
  const touch = press.pointerType !== "mouse";
  const listeners = new AbortController();
  const { signal } = listeners;
  /** @type {HTMLElement | null} */
  let ghost = null;

  /** @param {PointerEvent} event */
  function move({ pointerId, clientX: x, clientY: y }) {
    if (pointerId !== press.pointerId) return;
    if (!ghost) {
      const distance = Math.hypot(x - press.clientX, y - press.clientY);
      if (distance < (touch ? FINGER_SLACK : MOUSE_SLACK)) return;
      if (!item.isConnected || onStart?.(item) === false) return listeners.abort();
      ghost = ghostOf(item);
      item.classList.add("drag-source");
      // The item may be redrawn during the drag; the root stays.
      root.setPointerCapture(pointerId);
    }
    const lift = touch ? `calc(-100% - ${FINGER_CLEARANCE}px)` : "-50%";
    ghost.style.translate = `${x}px ${y}px`;
    ghost.style.transform = `translate(-50%, ${lift})`;
    onMove?.(item, { x, y, touch });
  }

  /** @param {PointerEvent} [release] */
  function end(release) {
    listeners.abort();
    if (!ghost) return;
    const place = ghost.getBoundingClientRect();
    ghost.remove();
    item.classList.remove("drag-source");
    swallowNextClick();
    if (release) onDrop(item, { x: release.clientX, y: release.clientY, touch }, place);
    else onCancel?.(item, place);
  }

  /** @param {KeyboardEvent} event */
  function cancelOnEscape(event) {
    if (event.key !== "Escape" || !ghost) return;
    event.stopPropagation();
    end();
  }

  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", (up) => up.pointerId === press.pointerId && end(up), { signal });
  addEventListener("pointercancel", () => end(), { signal });
  addEventListener("blur", () => end(), { signal });
  addEventListener("keydown", cancelOnEscape, { signal, capture: true });
  // Without this, Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
  item.addEventListener("touchmove", (event) => ghost && event.preventDefault(), {
    signal,
    passive: false,
  });
  for (const type of ["selectstart", "contextmenu", "dragstart"]) {
    addEventListener(type, (event) => event.preventDefault(), { signal });
  }
}

/** @param {HTMLElement} item */
function ghostOf(item) {
  const ghost = /** @type {HTMLElement} */ (item.cloneNode(true));
  const scale = Math.max(1, SMALLEST_GHOST / item.offsetWidth);
  ghost.classList.add("drag-ghost");
  ghost.removeAttribute("id");
  ghost.inert = true;
  ghost.style.width = `${item.offsetWidth * scale}px`;
  ghost.style.height = `${item.offsetHeight * scale}px`;
  ghost.style.setProperty("--tile", ghost.style.width);
  document.body.append(ghost);
  return ghost;
}

/** Letting go of a drag also makes a click, unless a new press or key comes first. */
function swallowNextClick() {
  const listeners = new AbortController();
  const options = { capture: true, signal: listeners.signal };
  const stop = () => listeners.abort();
  addEventListener("click", (event) => event.detail > 0 && event.stopPropagation(), options);
  for (const type of ["click", "pointerdown", "keydown"]) addEventListener(type, stop, options);
}
