/** Shows the demonstration in a device's first game, and whenever it is asked for. */

import { toast } from "../common/notify.js";
import { recall, remember } from "../common/storage.js";

const SEEN_KEY = "backword-demonstrated";

/** @type {AbortController | undefined} */
let unasked;
let showing = false;

/** @param {AbortSignal} [signal] Cuts it short, and then it does not count as seen. */
export async function demonstrate(signal) {
  if (showing) return;
  showing = true;
  const module = await import("./demonstration.js").catch(() => null);
  if (module) {
    remember(SEEN_KEY, true);
    await module.showDemonstration(signal);
    if (signal?.aborted) remember(SEEN_KEY, null);
  } else if (!signal) {
    toast("Introduktionen kunne ikke hentes. Genindlæs siden, og prøv igen.", "error");
  }
  showing = false;
}

/**
 * Give it every view. It opens only while nobody elsewhere waits, and closes when they do.
 * @param {import("../common/types.js").BackwordView} view
 */
export function teachFirstGame({ status, round, phase, players }) {
  const allHere = players.every(({ here, kind }) => here || kind === "computer");
  if (status !== "waiting" && !(allHere && round === 1 && phase === "laying")) {
    unasked?.abort();
  } else if (!unasked && !recall(SEEN_KEY, false)) {
    unasked = new AbortController();
    demonstrate(unasked.signal);
  }
}
