/** Our own question before the browser's. It is not modal, so that it never holds up a game. */

import { homeScreenSteps, switchAlerts } from "./alerts-settings.js";
import { dialogActions, openDialog } from "./dialog.js";
import { button, el } from "./dom.js";
import { announce } from "./notify.js";
import { isOn, obstacle } from "./push.js";
import { recall, remember } from "./storage.js";

const QUESTION = "Vil du have besked, når det er din tur?";
const MOST_TIMES = 3;
const MS_BETWEEN_TIMES = 24 * 60 * 60 * 1000;

export function askIfDue() {
  const reason = obstacle();
  if (isOn() || (reason && reason !== "home screen") || recall("alerts-refused", false)) return;
  const { times, at } = recall("alerts-asked", { times: 0, at: 0 });
  if (times >= MOST_TIMES || Date.now() - at < MS_BETWEEN_TIMES) return;
  remember("alerts-asked", { times: times + 1, at: Date.now() });
  if (reason) ask("Vis hvordan", explainHomeScreen);
  else ask("Ja tak", () => switchAlerts(true));
}

/**
 * @param {string} yes
 * @param {() => unknown} onYes
 */
function ask(yes, onYes) {
  const closing = new AbortController();
  /** @param {() => unknown} then */
  const answer = (then) => () => {
    closing.abort();
    then();
  };
  const refuse = answer(() => remember("alerts-refused", true));
  const card = el(
    "section",
    { class: "alerts-question stack", "aria-label": "Notifikationer" },
    el("p", {}, QUESTION),
    dialogActions(button("Nej tak", refuse), button(yes, answer(onYes), "primary")),
  );
  // It covers part of the game, so playing on puts it away, as does Escape.
  const { signal } = closing;
  /** @param {Event} event */
  const isOutside = (event) => !event.composedPath().includes(card);
  addEventListener("pointerdown", (event) => isOutside(event) && closing.abort(), { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && closing.abort(), { signal });
  signal.addEventListener("abort", () => card.remove());
  document.body.append(card);
  announce(QUESTION);
}

function explainHomeScreen() {
  return openDialog({ title: "Få besked på iPhone", content: homeScreenSteps });
}
