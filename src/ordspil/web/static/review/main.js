/** The review page: of the game in the address, or of one that the visitor picks. */

import { ApiError, gameRequest, post, withRetries } from "../common/api.js";
import { byId, el, fill, tile } from "../common/dom.js";
import { whoAmI } from "../common/me.js";
import { announce } from "../common/notify.js";
import { followHistory, keepFile, keptFile } from "./place.js";
import { ReviewScreen, wantsCommonWords } from "./screen.js";
import { offerChoices } from "./start.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Review } from "../common/types.js" */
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
async function firstReview(source) {
  showWaiting();
  await whoAmI(); // It brings the profile's settings.
  return withRetries(() => source.load(wantsCommonWords()));
}

/**
 * @param {Source} source
 * @param {Review} review
 */
function show(source, review) {
  showOnly("review");
  window.scrollTo(0, 0);
  return new ReviewScreen(source, review);
}

/**
 * Opens the review that the address stands for, or says why there is none.
 * @param {() => Promise<Source>} findSource
 */
async function reopen(findSource) {
  showWaiting();
  try {
    const source = await findSource();
    show(source, await firstReview(source));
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

/** @param {ArrayBuffer} file */
async function upload(file) {
  const source = fileSource(file);
  try {
    const review = await firstReview(source);
    keepFile(file);
    show(source, review);
    byId("card").focus({ preventScroll: true });
  } catch (error) {
    showOnly("start");
    throw error;
  }
}

/**
 * @param {string} id
 * @returns {Promise<Source>}
 */
async function gameSource(id) {
  const game = /** @type {const} */ ({ id, game: "ordkamp" });
  const view = await withRetries(() => gameRequest(game, "get", ""));
  return { view, load: (common) => gameRequest(game, "get", "/review", { common, wait: false }) };
}

/**
 * @param {ArrayBuffer} file
 * @returns {Source}
 */
function fileSource(file) {
  const body = new Blob([file]);
  return { load: (common) => post("/api/records/review", { common, wait: false, body }) };
}

followHistory();

const [, , id] = location.pathname.split("/");
const file = keptFile();
if (id) reopen(() => gameSource(id));
else if (file) reopen(async () => fileSource(file));
else {
  showOnly("start");
  offerChoices(upload);
}
