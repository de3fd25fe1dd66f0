/** Deleting all of a player's data. */

import { get, request, withRetries } from "../common/api.js";
import { dialogActions, openDialog } from "../common/dialog.js";
import { button, el } from "../common/dom.js";
import { syncProfile } from "../common/me.js";
import { forgetEverything } from "../common/storage.js";
import { forfeits } from "./wording.js";

/** Asks first, and says whether everything was deleted. */
export async function deleteEverything() {
  const [me, { games }] = await withRetries(() =>
    Promise.all([syncProfile(), get("/api/games", { over: false })]),
  );
  if (!(await confirmDeletion(me.devices.length, forfeits(games)))) return false;
  await withRetries(() => request("delete", "/api/me"));
  forgetEverything();
  return true;
}

/**
 * @param {number} devices
 * @param {string[]} forfeited
 * @returns {Promise<boolean | undefined>}
 */
function confirmDeletion(devices, forfeited) {
  const where = devices > 1 ? " Det gælder på alle dine enheder." : "";
  const what = `Vi sletter dine spil, dit navn, dine beskeder, dine resultater i Dagens træk, dine indstillinger og din gendannelseskode.${where}`;
  const warning = el(
    "div",
    { class: "forfeits" },
    el("strong", {}, `Du opgiver ${forfeited.length} spil, der er i gang:`),
    el(
      "ul",
      {},
      forfeited.map((line) => el("li", {}, line)),
    ),
  );
  return openDialog({
    title: "Vil du slette alle dine data?",
    content: (close) => {
      const refuse = button("Annullér", () => close());
      // With a long list, the focus would scroll the start of the warning out of sight.
      refuse.autofocus = forfeited.length === 0;
      return [
        el("p", {}, what),
        forfeited.length > 0 && warning,
        el(
          "p",
          {},
          "Spil mod andre bliver liggende hos dem, men uden dit navn. Det kan ikke fortrydes.",
        ),
        dialogActions(
          refuse,
          button("Slet det hele", () => close(true), "danger"),
        ),
      ];
    },
  });
}
