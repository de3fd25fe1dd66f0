/** Short messages: on screen, for screen readers, and about the connection. */

import { el } from "./dom.js";

/** An open dialog covers the page and makes it inert, so messages go inside it. */
function topLayer() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}

/**
 * Says something to screen readers only.
 * @param {string} text
 */
export function announce(text) {
  const line = el("p", {}, text);
  topLayer().querySelector(":scope > .announcer")?.append(line);
  setTimeout(() => line.remove(), 10_000);
}

/** What has been announced stays readable for a while, also for the next person at the screen. */
export function clearAnnouncements() {
  for (const announcer of document.querySelectorAll(".announcer")) announcer.replaceChildren();
}

/**
 * Shows and announces a passing message, in place of the last one.
 * @param {string} text
 * @param {"" | "error"} [kind]
 */
export function toast(text, kind = "") {
  document.querySelector(".toast")?.remove();
  const note = el("p", { class: `toast ${kind}`, "aria-hidden": true }, text);
  topLayer().append(note);
  announce(text);
  setTimeout(() => note.remove(), 2500 + 45 * text.length);
}

/**
 * Shows why a request failed. Any other error is a bug, and is thrown on.
 * @param {unknown} error
 */
export function showError(error) {
  if (!(error instanceof Error && "reason" in error)) throw error;
  toast(error.message, "error");
}

const OFFLINE = "Ingen forbindelse. Vi prøver igen …";
const BUSY = "Serveren har travlt. Vi prøver igen …";
/** @type {HTMLElement | undefined} */
let banner;
/** @type {Map<unknown, boolean>} */
const offlineSources = new Map();

/**
 * Shows a banner for as long as any source cannot get through to the server.
 * @param {unknown} source
 * @param {boolean} offline
 * @param {boolean} [answered] The server was reached, and asked for another try.
 */
export function setOffline(source, offline, answered = false) {
  if (offline) offlineSources.set(source, answered);
  else offlineSources.delete(source);
  banner ??= el("p", { class: "offline", "aria-hidden": true });
  const text = [...offlineSources.values()].includes(true) ? BUSY : OFFLINE;
  banner.textContent = text;
  if (offlineSources.size > 0 === banner.isConnected) return;
  if (offline) document.body.append(banner);
  else banner.remove();
  announce(offline ? text : "Forbindelsen er tilbage.");
}
