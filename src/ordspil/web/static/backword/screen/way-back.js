/** The invitation to someone who has lost their seat, for them to scan from the sofa. */

import { gamePath } from "../../common/api.js";
import { byId, el, fill } from "../../common/dom.js";

/** @param {import("../types.js").DrawContext} context */
export function drawWayBack({ view, names }) {
  const { id, invite, players } = view;
  const panel = byId("way-back");
  panel.hidden = invite === null;
  if (invite === null || panel.dataset.invite === invite) return;
  panel.dataset.invite = invite;
  const seats = [...players.keys()].filter((seat) => players[seat].invited_back);
  fill(
    panel,
    el("b", {}, `Kom tilbage, ${names.object(...seats)}`),
    el("img", { src: `${gamePath(id, "/qr")}?${invite}`, alt: "QR-kode til pladsen" }),
    el("strong", {}, invite),
  );
}
