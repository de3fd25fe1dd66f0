/** The dictionary. It answers as one types, and the address always tells what is shown. */

import { ApiError, get, withRetries } from "../common/api.js";
import { plural } from "../common/danish.js";
import { button, byId, el, fill } from "../common/dom.js";
import { announce } from "../common/notify.js";
import { checkWords, wordCards } from "../common/word-card.js";
import { describeList, MODES } from "./modes.js";
import { notice, wordPage } from "./results.js";

/** @typedef {{shown: import("../common/dom.js").Child[], said: string}} Answer */

/** Lets a typist finish a few letters before asking. */
const SETTLE_MS = 220;

const form = byId("finder", HTMLFormElement);
const field = byId("query", HTMLInputElement);
const results = byId("results");
const modes = /** @type {RadioNodeList} */ (form.elements.namedItem("mode"));
const lists = /** @type {RadioNodeList} */ (form.elements.namedItem("list"));
let asked = 0;
let timer = 0;

/** @param {number} [page] */
async function search(page = 1) {
  clearTimeout(timer);
  const turn = ++asked;
  const mode = modes.value;
  const query = mode === "liste" ? lists.value : field.value.trim();
  const address = new URLSearchParams({ [mode]: query, ...(page > 1 && { side: `${page}` }) });
  history.replaceState(null, "", mode === "ord" && !query ? location.pathname : `?${address}`);
  const answer = await withRetries(async () => turn === asked && ask(mode, query, page)).catch(
    refused,
  );
  if (!answer || turn !== asked) return;
  fill(results, answer.shown);
  if (answer.said) announce(answer.said);
}

/**
 * @param {string} mode
 * @param {string} query
 * @param {number} page
 * @returns {Promise<Answer>}
 */
async function ask(mode, query, page) {
  if (mode !== "liste" && !query) return { shown: [introduction(mode)], said: "" };
  const { route } = MODES[mode];
  if (!route) {
    const checked = await checkWords([query]);
    const [entry] = checked.words;
    return {
      shown: [el("div", { class: "panel" }, wordCards(checked, "h2"))],
      said: `${entry.word} står ${entry.valid ? "" : "ikke "}i ordlisten.`,
    };
  }
  const found = await get(route, { query, page });
  if (found.total === 0) {
    const advice = "Prøv med andre bogstaver eller et spørgsmålstegn mere.";
    return { shown: [notice("ØV", "Ingen ord", advice)], said: "Ingen ord." };
  }
  const title = `${plural(found.total, "ord", "ord")} ${mode === "liste" ? describeList(query) : ""}`;
  const byInitial = mode === "liste" && /\d/.test(query);
  return {
    shown: wordPage(found, title, byInitial, turnTo),
    said: found.pages > 1 ? `${title}, side ${found.page} af ${found.pages}` : title,
  };
}

/**
 * @param {unknown} error
 * @returns {Answer}
 */
function refused(error) {
  if (!(error instanceof ApiError)) throw error;
  return { shown: [notice("HOV", "Det gik ikke", error.message)], said: error.message };
}

/** @param {string} mode */
function introduction(mode) {
  const { picture, title, help, examples } = MODES[mode];
  /** @param {string} example */
  async function show(example) {
    field.value = example;
    await search();
    results.focus({ preventScroll: true });
  }
  const buttons = examples.map((text) => button(text.toUpperCase(), () => show(text), "small"));
  return notice(picture, title, help, buttons);
}

/** @param {number} page */
async function turnTo(page) {
  await search(page);
  results.focus({ preventScroll: true });
  results.scrollIntoView();
}

function showMode() {
  const { label, wildcards } = MODES[modes.value];
  byId("typing").hidden = modes.value === "liste";
  byId("lists").hidden = modes.value !== "liste";
  byId("query-label").textContent = label;
  field.placeholder = label;
  fill(byId("wildcards"), Object.entries(wildcards).map(wildcardKey));
}

/**
 * A phone's keyboard keeps these signs on another page.
 * @param {[string, string]} wildcard
 */
function wildcardKey([sign, meaning]) {
  function onclick() {
    const { length } = field.value;
    const typing = document.activeElement === field;
    const [start, end] = typing ? [field.selectionStart, field.selectionEnd] : [];
    field.setRangeText(sign, start ?? length, end ?? length, "end");
    search();
  }
  // The field keeps the focus, and the phone its keyboard.
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  const attributes = { type: "button", "aria-label": meaning, title: meaning };
  return el("button", { class: "tile", ...attributes, onclick, onmousedown }, sign);
}

form.addEventListener("input", ({ target }) => {
  clearTimeout(timer);
  timer = setTimeout(search, target === field ? SETTLE_MS : 0, 1);
  if (target !== field) showMode();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (matchMedia("(pointer: coarse)").matches) field.blur();
  search();
});

const opened = new URLSearchParams(location.search);
modes.value = Object.keys(MODES).find((mode) => opened.has(mode)) ?? "ord";
if (modes.value === "liste") lists.value = opened.get("liste") ?? "";
else field.value = opened.get(modes.value)?.slice(0, field.maxLength) ?? "";
showMode();
if (matchMedia("(pointer: fine)").matches) field.focus();
search(Math.max(1, Number.parseInt(opened.get("side") ?? "", 10) || 1));
