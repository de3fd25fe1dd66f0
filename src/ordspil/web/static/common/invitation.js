/** A table with an open seat: its link, code and QR code, and cancelling it. */

import { ApiError, gamePath, get, request, withRetries } from "./api.js";
import { confirmDialog } from "./dialog.js";
import { button, el, icon } from "./dom.js";
import { whoAmI } from "./me.js";
import { showError, toast } from "./notify.js";
import { copyText, isLoopback, share } from "./share.js";

/**
 * @param {import("./types.js").TableView} view
 * @param {string} text What a shared link comes with, such as "Skal vi spille Ordkamp?".
 */
export function invitationPanel(view, text) {
  const url = new URL(view.invite_url ?? "", location.href);
  const send = button([icon("share"), "Del"], () => share({ text, url: url.href }), "primary");
  return el(
    "div",
    { class: "invitation" },
    el("img", {
      // The code tells two invitations to one table apart, for a page that shows both in turn.
      src: `${gamePath(view.id, "/qr")}?${view.invite}`,
      alt: "QR-kode til spillet",
      width: 124,
      height: 124,
    }),
    el(
      "p",
      { class: "muted" },
      `Scan QR-koden, eller gå ind på ${url.host}`,
      el("wbr"),
      "/deltag og skriv koden",
      el("strong", { class: "invitation-code" }, view.invite),
    ),
    linkRow(url, "Link til spillet", "share" in navigator ? send : undefined),
    loopbackWarning(url),
  );
}

/**
 * Asks, and then deletes a table at which the player waits alone.
 * @param {import("./types.js").View} view
 * @param {string} onward The address to go to afterwards.
 */
export async function cancelInvitation(view, onward) {
  const text = "Spillet bliver slettet, og ingen kan længere komme med i det.";
  const question = { title: "Vil du slette spillet?", text, yes: "Slet spillet", danger: true };
  const allDeclined = view.players.every(({ here, declined }) => here || declined);
  if (!allDeclined && !(await confirmDialog(question))) return;
  try {
    if (await withRetries(() => deleteIfAlone(view))) location.replace(onward);
    else toast("Spillet er ikke slettet, for der er lige kommet en med.");
  } catch (error) {
    // It is gone already: the first reply was lost, or another device came first.
    if (error instanceof ApiError && error.status === 404) location.replace(onward);
    else showError(error);
  }
}

/**
 * False if a guest has just come. Leaving then would forfeit the game.
 * @param {{id: string}} view
 */
export async function deleteIfAlone({ id }) {
  try {
    await request("delete", "/api/games/{game_id}", { game_id: id, if_alone: true });
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.reason === "not_alone") return false;
    throw error;
  }
}

/**
 * Takes a visitor who has no seat in a game to its invitation, if it has a free seat.
 * @param {string} id
 * @returns {Promise<boolean>} Whether it has.
 */
export async function goToInvitation(id) {
  try {
    await whoAmI();
    await withRetries(() => get("/api/invites/{code}", { code: id }));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return false;
  }
  location.replace(`/deltag/${id}`);
  return true;
}

/**
 * A link to pass on, and a button that does so.
 * @param {URL} url
 * @param {string} label
 * @param {HTMLElement} [send] In place of a button that copies.
 */
export function linkRow({ href }, label, send) {
  const link = el("input", { class: "input", readonly: true, value: href, "aria-label": label });
  link.addEventListener("focus", () => link.select());
  const copy = () => copyText(href, "Linket er kopieret.");
  const control = send ?? button([icon("copy"), "Kopiér"], copy, "primary");
  return el("div", { class: "invitation-link" }, link, control);
}

/** @param {URL} url */
export function loopbackWarning(url) {
  const text =
    "Linket virker kun på denne computer. Skal det virke på dit netværk, så start Ordspil med ";
  const flag = el("code", {}, "--host 0.0.0.0");
  return isLoopback(url) && el("p", { class: "invitation-warning" }, text, flag, ".");
}
