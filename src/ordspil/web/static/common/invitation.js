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
  const link = el("input", {
    class: "input",
    readonly: true,
    value: url.href,
    "aria-label": "Link til spillet",
  });
  link.addEventListener("focus", () => link.select());
  const send =
    "share" in navigator
      ? button([icon("share"), "Del"], () => share({ text, url: url.href }), "primary")
      : button(
          [icon("copy"), "Kopiér"],
          () => copyText(url.href, "Linket er kopieret."),
          "primary",
        );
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
      `Scan QR-koden, eller gå ind på ${url.host}/deltag og skriv koden`,
      el("strong", { class: "invitation-code" }, view.invite),
    ),
    el("div", { class: "invitation-link" }, link, send),
    isLoopback(url) &&
      el(
        "p",
        { class: "invitation-warning" },
        "Linket virker kun på denne computer. Skal andre på dit netværk være med, så start Ordspil med ",
        el("code", {}, "--host 0.0.0.0"),
        ".",
      ),
  );
}
