/** Offering a link to another device, and waiting for that device to use it. */

import { ApiError, post, withRetries } from "../common/api.js";
import { dialogActions, openDialog } from "../common/dialog.js";
import { button, el } from "../common/dom.js";
import { linkRow, loopbackWarning } from "../common/invitation.js";
import { syncProfile } from "../common/me.js";
import { toast } from "../common/notify.js";
import { caution, writtenCode } from "./parts.js";
import { deviceName } from "./wording.js";

/** @import { DeviceView, Link } from "../common/types.js" */

const POLL_MS = 2000;

/** Resolves when a device has come or the player has closed the dialog. */
export async function addDevice() {
  // Saved first, so that the other device finds this one's settings.
  const { devices } = await withRetries(syncProfile);
  const link = await withRetries(() => post("/api/me/links"));
  const expires = new Date(Date.now() + link.seconds * 1000);
  const closed = new AbortController();
  const dialog = openDialog({
    title: "Fortsæt på en anden enhed",
    kind: "add-device",
    signal: closed.signal,
    content: () => instructions(link, expires),
  });
  dialog.then(() => closed.abort());
  const device = await Promise.race([dialog, newDevice(devices, expires, closed.signal)]);
  const hasExpired = !device && !closed.signal.aborted;
  closed.abort();
  if (device) toast(`${deviceName(device)} er nu forbundet.`);
  else if (hasExpired && (await wantsAnotherCode())) await addDevice();
}

/**
 * @param {Link} link
 * @param {Date} expires
 */
function instructions({ code, url, qr }, expires) {
  const address = new URL(url);
  const src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
  const time = expires.toLocaleTimeString("da", { timeStyle: "short" });
  return [
    el("img", { src, alt: "QR-kode med linket", width: 164, height: 164 }),
    el(
      "p",
      {},
      "Scan QR-koden med den anden enhed. Eller åbn Ordspil på den, vælg ",
      el("strong", {}, "Har du spillet før?"),
      " i menuen, og skriv:",
    ),
    writtenCode(code),
    linkRow(address, "Link"),
    caution(`Koden virker én gang og udløber kl. ${time}. Giv den ikke til andre.`),
    loopbackWarning(address),
  ];
}

/**
 * The first device that is not among the known ones, or undefined if none comes in time.
 * @param {DeviceView[]} known
 * @param {Date} expires
 * @param {AbortSignal} signal
 */
async function newDevice(known, expires, signal) {
  while (Date.now() < expires.getTime()) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (signal.aborted) break;
    const me = await syncProfile().catch((error) => {
      if (!(error instanceof ApiError)) throw error;
    });
    const added = me?.devices.find(
      ({ id, current }) => !current && !known.some((device) => device.id === id),
    );
    if (added) return added;
  }
  return undefined;
}

/** @returns {Promise<boolean | undefined>} */
function wantsAnotherCode() {
  return openDialog({
    title: "Koden er udløbet",
    content: (close) => [
      el("p", {}, "Ingen enhed nåede at bruge den."),
      dialogActions(button("Lav en ny kode", () => close(true), "primary")),
    ],
  });
}
