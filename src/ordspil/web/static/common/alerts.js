/** Alerts by Web Push: what the screens call. The rest is loaded when it is needed. */

import { el } from "./dom.js";

/** For after each move against a person. It asks for permission only when the time is right. */
export function offerAlerts() {
  // A page that has lost its connection cannot load it, and asks after a later move.
  import("./alerts-question.js").then(
    ({ askIfDue }) => askIfDue(),
    () => {},
  );
}

/** This device's state, with its switch. */
export function alertSettings() {
  const element = el("div", { class: "stack" });
  import("./alerts-settings.js").then(({ showSettings }) => showSettings(element));
  return element;
}
