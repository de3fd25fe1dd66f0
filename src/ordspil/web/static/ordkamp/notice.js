/** What lies over the board: an invitation, an error, or the lack of a game. */

import { button, byId, el, fill } from "../common/dom.js";
import { cancelInvitation, invitationPanel } from "../common/invitation.js";
import { announce } from "../common/notify.js";
import { nameOf } from "../common/ordkamp-texts.js";
import { openNewGame } from "./new-game.js";
import { guestOf, waitingFor } from "./wording.js";

/** @import { Child } from "../common/dom.js" */
/** @import { OrdkampView } from "../common/types.js" */

/** Redrawn only if it changes, so that its buttons keep the focus. */
let drawnInvitation = "";

/**
 * @param {OrdkampView} view One that waits for a guest.
 * @param {() => void} putAside
 */
export function showInvitation(view, putAside) {
  const guest = guestOf(view);
  const mayOpen = view.to_move === view.seat;
  const state = JSON.stringify([guest, mayOpen]);
  if (!guest || state === drawnInvitation) return;
  drawnInvitation = state;

  const name = nameOf(view, view.players.indexOf(guest));
  const cancel = (/** @type {string} */ label) =>
    button(label, () => cancelInvitation(view, "/spil"), "small");
  // A table made without a head start has no racks until it is full.
  const aside = view.rack && button(mayOpen ? "Læg første ord" : "Se brættet", putAside, "small");
  if (guest.declined) {
    const another = button("Nyt spil", () => openNewGame("friend"), "small primary");
    show(waitingFor(view), note("Måske en anden gang."), [cancel("Slet spillet"), another]);
  } else if (guest.challenged) {
    const text = `Spillet går i gang, når ${name} siger ja. Du må gerne lukke siden imens.`;
    show(`Du har udfordret ${name}`, note(text), [cancel("Annullér udfordring"), aside]);
  } else {
    const panel = invitationPanel(view, "Skal vi spille Ordkamp?");
    const content = [panel, note("Du må gerne lukke siden, mens du venter.")];
    show("Invitér en ven", content, [cancel("Annullér invitation"), aside]);
  }
}

export function hideInvitation() {
  if (!drawnInvitation) return;
  drawnInvitation = "";
  byId("notice").hidden = true;
  byId("board").inert = false;
}

/** @param {string | null} message Null when this browser has no seat in the game. */
export function showLoadError(message) {
  const elsewhere =
    "Det er slettet, eller også spiller du det i en anden browser. Åbn linket dér, " +
    "eller forbind de to browsere under Din profil.";
  showInPlaceOfGame(
    message ? "Spillet kunne ikke åbnes" : "Spillet er her ikke",
    message ?? elsewhere,
    el("a", { class: "button primary", href: "/" }, message ? "Prøv igen" : "Spil Ordkamp"),
  );
}

/** Behind Nyt spil, when the page was opened for that alone. */
export function showNoGame() {
  const start = button("Nyt spil", () => openNewGame("computer"), "primary");
  showInPlaceOfGame("Ordkamp", "Spil mod computeren eller en ven.", start);
}

/**
 * @param {string} title
 * @param {string} text
 * @param {HTMLElement} onward
 */
function showInPlaceOfGame(title, text, onward) {
  show(title, el("p", {}, text), [
    onward,
    el("a", { class: "button", href: "/spil" }, "Mine spil"),
  ]);
  byId("main").classList.add("closed");
  byId("resign").hidden = true;
}

/** @param {string} text */
const note = (text) => el("p", { class: "muted" }, text);

/**
 * @param {string} title
 * @param {Child | Child[]} content
 * @param {Child[]} buttons
 */
function show(title, content, buttons) {
  fill(byId("notice"), el("h2", {}, title), content, el("p", { class: "cluster" }, buttons));
  byId("notice").hidden = false;
  byId("board").inert = true;
  announce(title);
}
