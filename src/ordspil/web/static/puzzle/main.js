/** Opens the puzzle that the address names: today's, an earlier day's or an extra one. */

import { ApiError, get, withRetries } from "../common/api.js";
import { byId, el, fill } from "../common/dom.js";
import { PuzzleScreen } from "./screen.js";
import { ANOTHER, archived, CALENDAR, TODAY, todays } from "./sources.js";

/** The server's day decides whether a date is today's, and which extra puzzle is next. */
async function chooseSource() {
  const name = decodeURIComponent(location.pathname.slice(TODAY.length + 1));
  if (!name) return todays;
  const { today, next_extra } = await withRetries(() => get("/api/puzzles"));
  if (name === today) {
    history.replaceState(null, "", TODAY);
    return todays;
  }
  if (location.pathname !== ANOTHER) return archived(name);
  const skipped = Number.parseInt(new URLSearchParams(location.search).get("efter") ?? "", 10) || 0;
  const number = Math.max(next_extra, skipped + 1);
  history.replaceState(null, "", `${TODAY}/${number}`);
  return archived(String(number));
}

try {
  const source = await chooseSource();
  new PuzzleScreen(source, await withRetries(source.load));
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  const wayOut = error.status === 404 && el("a", { href: CALENDAR }, "Vælg en anden dag");
  fill(byId("waiting"), error.message, " ", wayOut);
}
