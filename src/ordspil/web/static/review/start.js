/** Choosing what to review: a finished game, or a file. */

import { ApiError, get, withRetries } from "../common/api.js";
import { MAX_UPLOAD_BYTES } from "../common/constants.js";
import { button, byId, el, fill, icon } from "../common/dom.js";
import { showError } from "../common/notify.js";
import { opponents, outcome, score } from "../common/summary-texts.js";

/** @import { ListedGame } from "../common/types.js" */

const GAMES_AT_FIRST = 5;

/** @param {(file: ArrayBuffer) => Promise<void>} openFile */
export function offerChoices(openFile) {
  const input = byId("file", HTMLInputElement);
  const start = byId("start");

  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    const why = await refusalOf(file, openFile);
    input.value = "";
    fill(byId("upload-error"), why && `${file.name}: ${why}`);
    if (why) byId("choose-file").focus();
  }

  byId("choose-file").addEventListener("click", () => input.click());
  input.addEventListener("change", () => take(input.files?.[0]));
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (start.hidden) return;
      event.preventDefault();
      start.classList.toggle("dropping", type === "dragover");
      if (type === "drop") take(event.dataTransfer?.files[0]);
    });
  }
  withRetries(() => get("/api/games", { game: "ordkamp" })).then(
    ({ games }) => showGames(games.filter(({ status }) => status === "over")),
    showError,
  );
}

/**
 * Opens a file, and says why if that cannot be done.
 * @param {File} file
 * @param {(file: ArrayBuffer) => Promise<void>} openFile
 */
async function refusalOf(file, openFile) {
  if (file.size > MAX_UPLOAD_BYTES)
    return `Filen er for stor. Den må højst fylde ${(MAX_UPLOAD_BYTES / 1e6).toLocaleString("da")} MB.`;
  try {
    // A copy, since the file may have changed or gone when it is needed again.
    await openFile(await file.arrayBuffer());
    return "";
  } catch (error) {
    if (error instanceof ApiError) return error.message;
    if (error instanceof DOMException) return "Filen kunne ikke læses.";
    throw error;
  }
}

/** @param {ListedGame[]} games */
function showGames(games) {
  if (games.length === 0) {
    const play = el("a", { class: "button primary", href: "/" }, "Spil Ordkamp");
    const text = "Når du har spillet et spil Ordkamp til ende, finder du det her.";
    return fill(byId("games"), el("p", { class: "muted" }, text), el("p", {}, play));
  }
  const list = el("ul", { class: "link-list" }, games.slice(0, GAMES_AT_FIRST).map(gameLink));
  const more = button(`Vis alle ${games.length}`, () => {
    const rest = games.slice(GAMES_AT_FIRST).map(gameLink);
    list.append(...rest);
    rest[0].querySelector("a")?.focus();
    more.remove();
  });
  fill(byId("games"), list, games.length > GAMES_AT_FIRST && more);
}

/** @param {ListedGame} game */
function gameLink(game) {
  const day = new Date(game.updated).toLocaleDateString("da", { dateStyle: "medium" });
  const text = el(
    "span",
    {},
    el("strong", {}, `Ordkamp ${opponents(game)}`),
    el("small", {}, `${outcome(game)[0]} · ${score(game)} · ${day}`),
  );
  return el("li", {}, el("a", { href: `/gennemgang/${game.id}` }, text, icon("right")));
}
