/** Updates lists under the reader's hands, without taking the focus or spoiling a press. */

import { byId } from "../common/dom.js";

const CONTROLS = "a, button";

/**
 * Puts rows in a list. A row that is unchanged stays the same element.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows Each with its own `data-id`.
 */
export function setRows(list, rows) {
  const old = new Map([...list.children].map((row) => [row.getAttribute("data-id"), row]));
  const wanted = rows.map((row) => {
    const present = old.get(row.getAttribute("data-id"));
    return present?.isEqualNode(row) ? present : row;
  });
  const staying = new Set(wanted);
  for (const row of old.values()) if (!staying.has(row)) row.remove();
  wanted.forEach((row, index) => {
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  });
}

/**
 * Gives the focus back to the same place in the same row, in whichever list that ends up.
 * If the row is gone, the page's heading gets it.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  const row = focused?.closest("[data-id]");
  const place = focused && row ? [...row.querySelectorAll(CONTROLS)].indexOf(focused) : 0;
  draw();
  if (!row || document.activeElement === focused) return;
  const id = CSS.escape(row.getAttribute("data-id") ?? "");
  const controls = document.querySelectorAll(`[data-id="${id}"] :is(${CONTROLS})`);
  const next = controls[place] ?? controls[0];
  (next instanceof HTMLElement ? next : byId("title")).focus({ preventScroll: true });
}
