/** The review page: of the game in the address, or of one that the visitor picks. */

import { ApiError, gameRequest, post, withRetries } from "../common/api.js";
import { byId, el, fill, tile } from "../common/dom.js";
import { whoAmI } from "../common/me.js";
import { announce } from "../common/notify.js";
import { ReviewScreen, wantsCommonWords } from "./screen.js";
import { offerChoices } from "./start.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Source } from "./types.js" */

/** @param {"start" | "notice" | "review"} shown */
function showOnly(shown) {
  for (const id of ["start", "notice", "review"]) byId(id).hidden = id !== shown;
}

/**
 * @param {string} title
 * @param {...Child} content
 */
function showNotice(title, ...content) {
  const tiles = [..."ORD"].map((letter) => tile(letter));
  const picture = el("div", { class: "tiles", "aria-hidden": true }, tiles);
  fill(byId("notice"), picture, el("h1", {}, title), content);
  showOnly("notice");
  announce(title);
}

const showWaiting = () => showNotice("Vi gennemgår spillet", el("span", { class: "thinking" }));

/** @param {Source} source */
async function open(source) {
  await whoAmI(); // It brings the profile's settings.
  const review = await withRetries(() => source.load(wantsCommonWords()));
  showOnly("review");
  window.scrollTo(0, 0);
  return new ReviewScreen(source, review);
}

/** @param {string} id */
async function openGame(id) {
  const game = /** @type {const} */ ({ id, game: "ordkamp" });
  showWaiting();
  try {
    const view = await withRetries(() => gameRequest(game, "get", ""));
    await open({ view, load: (common) => gameRequest(game, "get", "/review", { common }) });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const [href, label] =
      error.reason === "not_over"
        ? [`/ordkamp/${id}`, "Tilbage til spillet"]
        : ["/gennemgang", "Vælg et andet spil"];
    const onwards = el("a", { class: "button primary", href }, label);
    showNotice("Ingen gennemgang", el("p", {}, error.message), onwards);
  }
}

/** @param {Blob} file */
async function openFile(file) {
  showWaiting();
  try {
    await open({ load: (common) => post("/api/records/review", { common, body: file }) });
    byId("card").focus({ preventScroll: true });
  } catch (error) {
    showOnly("start");
    throw error;
  }
}

const [, , id] = location.pathname.split("/");
if (id) openGame(id);
else {
  showOnly("start");
  offerChoices(openFile);
}
