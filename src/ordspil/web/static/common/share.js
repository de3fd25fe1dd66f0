/** Copying and sharing, also on plain http, where the browser offers neither. */

import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { toast } from "./notify.js";

/**
 * Puts text on the clipboard, or failing that shows it for copying by hand.
 * @param {string} text
 * @param {string} [confirmation]
 */
export async function copyText(text, confirmation = "Kopieret.") {
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(text).then(
        () => true,
        () => copyBySelection(text),
      )
    : copyBySelection(text);
  if (copied) return toast(confirmation);
  const attributes = { class: "input", rows: 4, readonly: true, "aria-label": "Tekst" };
  await openDialog({ title: "Kopiér teksten", content: () => [el("textarea", attributes, text)] });
}

/**
 * Opens the device's share sheet, or copies where there is none.
 * @param {{text: string, url?: string}} message
 * @param {string} [confirmation] Shown if it was copied.
 */
export async function share(message, confirmation = "Kopieret. Sæt det ind i en besked.") {
  try {
    await navigator.share(message);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    await copyText([message.text, message.url].filter(Boolean).join(" "), confirmation);
  }
}

/**
 * Whether an address can be reached from this device only.
 * @param {{hostname: string}} address
 */
export const isLoopback = ({ hostname }) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const area = el("textarea", { class: "visually-hidden", readonly: true }, text);
  (focused?.closest("dialog") ?? document.body).append(area);
  area.focus({ preventScroll: true });
  area.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}
