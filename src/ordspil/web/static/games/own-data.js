/** Bringing one's games to another device, and deleting them. */

import { gamePath, post, request } from "../common/api.js";
import { confirmDialog, openDialog } from "../common/dialog.js";
import { button, el, icon } from "../common/dom.js";
import { copyText, isLoopback } from "../common/share.js";
import { forgetEverything } from "../common/storage.js";
import { GAME_NAMES, opponents } from "./row.js";

export async function offerTransfer() {
  /** @type {{url: string, qr: string, seconds: number}} */
  const { url, qr, seconds } = await post("/api/transfers");
  const link = el("input", { class: "input", readonly: true, value: url, "aria-label": "Link" });
  link.addEventListener("focus", () => link.select());
  const copy = button(
    [icon("copy"), "Kopiér"],
    () => copyText(url, "Linket er kopieret."),
    "primary",
  );
  const src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
  const terms = `Linket virker én gang og i ${Math.round(seconds / 60)} minutter. Giv det ikke til andre: Den, der bruger det, kan spille dine spil.`;
  await openDialog({
    title: "Fortsæt på en anden enhed",
    kind: "transfer",
    signal: AbortSignal.timeout(seconds * 1000),
    content: () => [
      el("p", {}, "Scan koden med den anden enhed, eller åbn linket på den."),
      el("img", { src, alt: "QR-kode med linket", width: 196, height: 196 }),
      el("div", { class: "invitation-link" }, link, copy),
      el("p", { class: "muted" }, terms),
      isLoopback(new URL(url)) &&
        el(
          "p",
          { class: "invitation-warning" },
          "Linket virker kun på denne computer. Skal det virke på dit netværk, så start Ordspil med ",
          el("code", {}, "--host 0.0.0.0"),
          ".",
        ),
    ],
  });
}

/**
 * Asks first, and says whether the game was deleted.
 * @param {import("./types.js").Summary} game
 */
export async function deleteGame(game) {
  const shared = game.players.some(
    ({ kind }, seat) => kind === "person" && !game.seats.includes(seat),
  );
  const forfeit =
    game.game === "ordkamp" ? "Din modstander vinder." : "En computer overtager din plads.";
  const text = [
    `${GAME_NAMES[game.game]} ${opponents(game)} forsvinder fra din liste og din statistik.`,
    shared && game.status === "playing" && forfeit,
    shared && "Spillet bliver liggende hos de andre, men uden dit navn.",
    "Det kan ikke fortrydes.",
  ]
    .filter(Boolean)
    .join(" ");
  const question = { title: "Vil du slette spillet?", text, yes: "Slet spillet", danger: true };
  if (!(await confirmDialog(question))) return false;
  await request("DELETE", gamePath(game.id));
  return true;
}

/** Asks first, and says whether everything was deleted. */
export async function deleteEverything() {
  const question = {
    title: "Vil du slette alle dine data?",
    text: "Vi sletter dine spil, dit navn, dine resultater i Dagens træk og dine indstillinger. Spillene forsvinder også fra dine andre enheder. Spil mod venner bliver liggende hos dem, men uden dit navn. Det kan ikke fortrydes.",
    yes: "Slet det hele",
    danger: true,
  };
  if (!(await confirmDialog(question))) return false;
  await request("DELETE", "/api/me");
  forgetEverything();
  return true;
}
