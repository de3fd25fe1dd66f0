/** The three ways into a table with an open seat: a link, a code and a QR code. */

import { gamePath } from "./api.js";
import { button, el, icon } from "./dom.js";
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
      src: gamePath(view.id, "/qr"),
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
