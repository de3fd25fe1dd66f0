/** What every page does: the header, the menu, saving settings, and staying on the current release. */

import { keepAlertsFresh } from "./alerts.js";
import { openDialog } from "./dialog.js";
import { byId } from "./dom.js";
import { onInbox } from "./inbox.js";
import { keepProfileInSync } from "./me.js";
import { reloadIfStale } from "./release.js";
import { showWaiting } from "./waiting.js";

const menu = byId("menu");
const home = menu.parentElement;

byId("open-menu").addEventListener("click", async () => {
  const chosen = new AbortController();
  // While capturing, so that the menu is gone before an item opens a dialog of its own.
  menu.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("button") && chosen.abort(),
    { capture: true, signal: chosen.signal },
  );
  // Pages find their items by id, so the menu never leaves the document.
  chosen.signal.addEventListener("abort", () => home?.append(menu));
  await openDialog({ title: "Menu", content: () => [menu], signal: chosen.signal });
  chosen.abort();
});

onInbox(showWaiting);

// An Enter that is held down must not press each button that the focus then lands on.
addEventListener("keydown", (event) => {
  const onButton = event.target instanceof Element && event.target.matches("button, a");
  if (event.key === "Enter" && event.repeat && onButton) event.preventDefault();
});

keepProfileInSync();
keepAlertsFresh();
document.addEventListener("visibilitychange", () => document.hidden || reloadIfStale());

// Plain http has no service workers, and a private window may refuse one. The games need none.
addEventListener("load", () => {
  const script = new URL("../app/service-worker.js", import.meta.url);
  navigator.serviceWorker?.register(script, { scope: "/" }).catch(() => {});
});
