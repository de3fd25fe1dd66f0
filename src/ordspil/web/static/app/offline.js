/** Stands in for a page that could not be fetched, and opens that page as soon as it can be. */

import { byId } from "../common/dom.js";
import { serversRelease } from "../common/release.js";

const TRY_EVERY_MS = 2000;

function resume() {
  if (location.pathname === "/uden-forbindelse") location.replace("/");
  else location.reload();
}

byId("try-again").addEventListener("click", resume);
do await new Promise((resolve) => setTimeout(resolve, TRY_EVERY_MS));
while (!(await serversRelease()));
resume();
