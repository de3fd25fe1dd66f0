/** Buttons that change something on the server, after which the page loads its lists again. */

import { button, icon } from "../common/dom.js";
import { showError } from "../common/notify.js";

/** Gets a "change" event after each action, also a refused one: the lists were then out of date. */
export const actions = new EventTarget();

/**
 * A press is ignored while the last one is being carried out. So is the rest of a double click,
 * which may land on the row that has moved up.
 * @param {Parameters<typeof button>[0]} content
 * @param {string} name Tells the button from its like in other rows.
 * @param {() => Promise<unknown>} action
 * @param {string} [kind]
 */
export function actionButton(content, name, action, kind) {
  let busy = false;
  /** @param {MouseEvent} event */
  async function press({ detail: clicks }) {
    if (busy || clicks > 1) return;
    busy = true;
    await action().catch(showError);
    busy = false;
    actions.dispatchEvent(new Event("change"));
  }
  const element = button(content, press, kind);
  element.ariaLabel = name;
  return element;
}

/**
 * @param {string} symbol
 * @param {string} name
 * @param {() => Promise<unknown>} action
 */
export function iconButton(symbol, name, action) {
  const element = actionButton(icon(symbol), name, action, "quiet round");
  element.title = name;
  return element;
}
