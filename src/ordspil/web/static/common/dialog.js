/** Modal dialogs that hold the focus and give it back. */

import { button, el, icon } from "./dom.js";

let opened = 0;

/**
 * Opens a dialog. The focus goes to its `autofocus` element, or else to the dialog itself.
 * @template [Answer=never]
 * @param {object} options
 * @param {string} options.title
 * @param {(close: (answer?: Answer) => void) => import("./dom.js").Child[]} options.content
 * @param {string} [options.kind] A class for the dialog.
 * @param {boolean} [options.dismissible] Whether Escape, the cross and a click outside close it.
 * @param {AbortSignal} [options.signal] Closes it from outside.
 * @returns {Promise<Answer | undefined>} What `close` was given; undefined if it was dismissed.
 */
export function openDialog({ title, content, kind = "", dismissible = true, signal }) {
  return new Promise((resolve) => {
    const opener = document.activeElement;
    const id = `dialog-title-${++opened}`;
    const dialog = el("dialog", { class: `dialog ${kind}`, "aria-labelledby": id, tabindex: -1 });

    /** @param {Answer} [answer] */
    function close(answer) {
      if (!dialog.isConnected) return;
      dialog.close();
      dialog.remove();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
      resolve(answer);
    }

    const cross = button(icon("close"), () => close(), "quiet round");
    cross.setAttribute("aria-label", "Luk");
    const head = el("div", { class: "dialog-head" }, el("h2", { id }, title), dismissible && cross);
    dialog.append(
      el("div", { class: "dialog-body stack" }, head, content(close)),
      el("div", { class: "announcer visually-hidden", "aria-live": "polite" }),
    );
    dialog.addEventListener("keydown", (event) => keepTabInside(dialog, event));
    // A browser may close a dialog on Escape whatever the page says, so one that must stay reopens.
    dialog.addEventListener("cancel", (event) => dismissible || event.preventDefault());
    dialog.addEventListener("close", () => {
      if (dismissible) close();
      else if (dialog.isConnected) dialog.showModal();
    });
    ignoreOpeningDoubleClick(dialog);
    if (dismissible) onClickOutside(dialog, () => close());
    signal?.addEventListener("abort", () => close());
    // The Back button may restore this page, long after the question was answered.
    if (dismissible) addEventListener("pagehide", () => close(), { once: true });

    document.body.append(dialog);
    dialog.showModal();
    if (!dialog.querySelector("[autofocus]")) dialog.focus();
  });
}

/**
 * The row of buttons at the foot of a dialog.
 * @param {...import("./dom.js").Child} buttons
 */
export function dialogActions(...buttons) {
  return el("div", { class: "dialog-actions cluster" }, buttons);
}

/**
 * Asks before something that cannot be undone.
 * @param {{title: string, text: string, yes: string, danger?: boolean, signal?: AbortSignal}} question
 */
export async function confirmDialog({ title, text, yes, danger = false, signal }) {
  const answer = await openDialog({
    title,
    signal,
    content: (/** @type {(answer?: boolean) => void} */ close) => {
      const refuse = button("Annullér", () => close());
      const accept = button(yes, () => close(true), danger ? "danger" : "primary");
      (danger ? refuse : accept).autofocus = true;
      return [el("p", {}, text), dialogActions(refuse, accept)];
    },
  });
  return answer === true;
}

/**
 * A dialog that opens under the pointer must not be answered by the rest of a double click.
 * @param {HTMLDialogElement} dialog
 */
function ignoreOpeningDoubleClick(dialog) {
  /** @param {MouseEvent} event */
  function ignore(event) {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  dialog.addEventListener("click", ignore, { capture: true, once: true });
}

/**
 * The press must begin outside too: selecting text may well end there.
 * @param {HTMLDialogElement} dialog
 * @param {() => void} listener
 */
function onClickOutside(dialog, listener) {
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (pressedOutside && event.target === dialog) listener();
  });
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {KeyboardEvent} event
 */
function keepTabInside(dialog, event) {
  if (event.key !== "Tab") return;
  const stops = [...dialog.querySelectorAll("*")].filter(
    (stop) =>
      stop instanceof HTMLElement &&
      stop.tabIndex >= 0 &&
      stop.offsetParent !== null &&
      !stop.matches(":disabled"),
  );
  const [edge, other] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if ((event.target === edge || event.target === dialog) && other instanceof HTMLElement) {
    event.preventDefault();
    other.focus();
  }
}
