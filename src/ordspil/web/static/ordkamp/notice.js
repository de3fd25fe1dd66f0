/** What lies over the board while there is no game on it: an invitation, or an error. */

import { byId, el, fill } from "../common/dom.js";
import { invitationPanel } from "../common/invitation.js";
import { announce } from "../common/notify.js";

/** @param {import("../common/types.js").OrdkampView} view */
export function showInvitation(view) {
  const notice = byId("notice");
  if (notice.hidden === !view.invite) return;
  if (!view.invite) {
    notice.hidden = true;
    byId("board").inert = false;
    return;
  }
  show(
    "Invitér en ven",
    invitationPanel(view, "Skal vi spille Ordkamp?"),
    el(
      "p",
      { class: "muted" },
      "Spillet går i gang, når din ven er med. Du må gerne lukke siden imens.",
    ),
  );
}

/** @param {string | null} message Null when this browser has no seat in the game. */
export function showLoadError(message) {
  const elsewhere =
    "Det er slettet, eller også spiller du det i en anden browser. Åbn linket dér, " +
    "eller flyt dine spil hertil fra Mine spil.";
  show(
    message ? "Spillet kunne ikke åbnes" : "Spillet er her ikke",
    el("p", {}, message ?? elsewhere),
    el(
      "p",
      { class: "cluster" },
      el("a", { class: "button primary", href: "/" }, message ? "Prøv igen" : "Spil Ordkamp"),
      el("a", { class: "button", href: "/spil" }, "Mine spil"),
    ),
  );
  byId("main").classList.add("closed");
  byId("resign").hidden = true;
}

/**
 * @param {string} title
 * @param {...Node} content
 */
function show(title, ...content) {
  fill(byId("notice"), el("h2", {}, title), content);
  byId("notice").hidden = false;
  byId("board").inert = true;
  announce(title);
}
