/** Alerts by Web Push: what the screens call. The rest is loaded when it is needed. */

import { el } from "./dom.js";

const isAllowed = () => globalThis.Notification?.permission === "granted";
// A page that has lost its connection cannot load a script, and a later page does the job.
const ignore = () => {};

/** For after each move against a person. It asks for permission only when the time is right. */
export function offerAlerts() {
  if (isSecureContext) import("./alerts-question.js").then(({ askIfDue }) => askIfDue(), ignore);
}

/** This device's state, with its switch. */
export function alertSettings() {
  const element = el("div", { class: "stack" });
  import("./alerts-settings.js").then(({ showSettings }) => showSettings(element), ignore);
  return element;
}

/** Checks the subscription now, and whenever the page is shown again. */
export function keepAlertsFresh() {
  function check() {
    if (isAllowed() && !document.hidden)
      import("./push.js").then(({ refresh }) => refresh(), ignore);
  }
  document.addEventListener("visibilitychange", check);
  check();
}

/**
 * Closes a game's notifications, if the page is shown.
 * @param {string} gameId
 */
export async function closeAlerts(gameId) {
  if (!isAllowed() || document.hidden) return;
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const notification of (await registration?.getNotifications()) ?? []) {
    if (notification.tag.startsWith(gameId)) notification.close();
  }
}
