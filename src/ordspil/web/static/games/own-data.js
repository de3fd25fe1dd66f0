/** Bringing one's games to another device, and deleting them. */

import { gameRequest, post, request } from "../common/api.js";
import { confirmDialog, openDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { GAMES } from "../common/games.js";
import { linkRow, loopbackWarning } from "../common/invitation.js";
import { forgetEverything } from "../common/storage.js";
import { opponents } from "../common/summary-texts.js";

export async function offerTransfer() {
  const { url, qr, seconds } = await post("/api/transfers");
  const src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
  const terms = `Linket kan bruges én gang og udløber om ${Math.round(seconds / 60)} minutter. Giv det ikke til andre: Den, der bruger det, kan spille dine spil.`;
  await openDialog({
    title: "Fortsæt på en anden enhed",
    kind: "transfer",
    signal: AbortSignal.timeout(seconds * 1000),
    content: () => [
      el("p", {}, "Scan koden med den anden enhed, eller åbn linket på den."),
      el("img", { src, alt: "QR-kode med linket", width: 196, height: 196 }),
      linkRow(new URL(url), "Link"),
      el("p", { class: "muted" }, terms),
      loopbackWarning(new URL(url)),
    ],
  });
}

/**
 * Asks first, and says whether the game was deleted.
 * @param {import("../common/types.js").ListedGame} game
 */
export async function deleteGame(game) {
  const shared = game.players.some(
    ({ kind }, seat) => kind === "person" && !game.seats.includes(seat),
  );
  const text = [
    `${GAMES[game.game].name} ${opponents(game)} forsvinder fra din liste og din statistik.`,
    shared && game.status === "playing" && GAMES[game.game].forfeit,
    shared && "Spillet bliver liggende hos de andre, men uden dit navn.",
    "Det kan ikke fortrydes.",
  ]
    .filter(Boolean)
    .join(" ");
  const question = { title: "Vil du slette spillet?", text, yes: "Slet spillet", danger: true };
  if (!(await confirmDialog(question))) return false;
  await gameRequest(game, "delete", "");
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
  await request("delete", "/api/me");
  forgetEverything();
  return true;
}
