/** What every page does: the menu. */

import { openDialog } from "./dialog.js";
import { byId } from "./dom.js";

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
