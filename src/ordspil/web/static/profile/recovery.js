/** Making a recovery code, and showing it the one time that it can be shown. */

import { post, withRetries } from "../common/api.js";
import { confirmDialog, dialogActions, openDialog } from "../common/dialog.js";
import { button, el, icon } from "../common/dom.js";
import { syncProfile } from "../common/me.js";
import { copyText } from "../common/share.js";
import { caution, writtenCode } from "./parts.js";

/** Asks first if there is a code already, and says whether one was made. */
export async function makeRecoveryCode() {
  const me = await withRetries(syncProfile);
  const question = {
    title: "Vil du lave en ny kode?",
    text: "Din gamle gendannelseskode holder op med at virke. Dine enheder er stadig forbundet.",
    yes: "Lav en ny kode",
  };
  if (me.has_recovery_code && !(await confirmDialog(question))) return false;
  await showNewCode();
  return true;
}

/** A removed device may have seen the recovery code, and could come back with it. */
export async function suggestNewRecoveryCode() {
  const answer = await openDialog({
    title: "Enheden er fjernet",
    content: (/** @type {(answer?: boolean) => void} */ close) => [
      el(
        "p",
        {},
        "Den, der har enheden, kan komme ind igen med din gendannelseskode, hvis de kender den. Laver du en ny, holder den gamle op med at virke.",
      ),
      dialogActions(
        button("Ikke nu", () => close()),
        button("Lav en ny kode", () => close(true), "primary"),
      ),
    ],
  });
  if (answer) await showNewCode();
}

async function showNewCode() {
  const { code } = await withRetries(() => post("/api/me/recovery"));
  await openDialog({
    title: "Din gendannelseskode",
    dismissible: false,
    content: (close) => [
      el("p", {}, "Skriv den ned, eller gem den et sikkert sted. Vi kan ikke vise den igen."),
      writtenCode(code),
      el(
        "p",
        { class: "muted" },
        "Får du brug for den, så vælg ",
        el("strong", {}, "Har du spillet før?"),
        " i menuen.",
      ),
      caution("Giv den ikke til andre. Den, der har koden, kan spille som dig."),
      dialogActions(
        button([icon("copy"), "Kopiér"], () => copyText(code, "Koden er kopieret.")),
        button("Jeg har gemt den", () => close(), "primary"),
      ),
    ],
  });
  // The code may be what first stored the profile, and the browser must know that it has one.
  await withRetries(syncProfile);
}
