/** Linking this browser to a profile: first the code, then what would be joined, then the link. */

import { ApiError, post, withRetries } from "../common/api.js";
import { button, byId, el, fill } from "../common/dom.js";
import { apiForm, showFormError } from "../common/form.js";
import { linkCode, linkingPage } from "../common/link-codes.js";
import { syncProfile } from "../common/me.js";
import { caution } from "./parts.js";
import { belongings, whoseProfile } from "./wording.js";

/** @import { LinkPreview, Overview } from "../common/types.js" */

/**
 * @param {string} title
 * @param {...import("../common/dom.js").Child} parts
 */
function show(title, ...parts) {
  fill(byId("title"), title);
  fill(byId("connect"), parts);
  byId("connect").hidden = false;
  (byId("connect").querySelector("textarea") ?? byId("title")).focus();
}

function askForCode(typed = "") {
  history.replaceState(null, "", "/forbind");
  // Two lines, so that a whole recovery code can be seen on a phone.
  const input = el("textarea", {
    class: "input typed-code",
    rows: 2,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  input.value = typed;
  const field = el("label", { class: "field" }, "Kode eller link", input);
  const form = apiForm([field], "Fortsæt", () => follow(input.value));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    form.requestSubmit();
  });
  show("Har du spillet før?", byId("help", HTMLTemplateElement).content.cloneNode(true), form);
  return form;
}

/** @param {string} typed */
async function follow(typed) {
  const code = linkCode(typed);
  if (code) return preview(code);
  const page = linkingPage(typed) ?? typed.match(/\/deltag\/[^/?#\s]+/)?.[0];
  if (page) return location.assign(page);
  const message = typed.trim()
    ? "Det ligner ikke en kode til en profil. Tjek, at du har det hele med."
    : "Skriv koden, eller sæt linket ind.";
  throw new ApiError(400, { message });
}

/** @param {string} code */
async function preview(code) {
  // Saved first, so that this browser's name and settings are joined too.
  await withRetries(syncProfile);
  const found = await withRetries(() => post("/api/me/devices/preview", { body: { code } }));
  if (found.already_linked) conclude("Enheden er allerede forbundet");
  else askToLink(code, found);
}

/**
 * @param {string} code
 * @param {LinkPreview} found
 */
function askToLink(code, { theirs, ours }) {
  const bringsSomething = ours.games > 0 || ours.streak > 0;
  const result = bringsSomething
    ? "De to bliver lagt sammen til én profil, som er den samme på alle enhederne. De kan ikke skilles ad igen."
    : "Denne enhed får profilens spil, navn, statistik og indstillinger.";
  const form = apiForm([], "Ja, forbind enheden", async () => {
    await withRetries(() => post("/api/me/devices", { body: { code } }));
    await withRetries(syncProfile);
    conclude("Så er du klar");
  });
  show(
    "Er det din profil?",
    el(
      "dl",
      { class: "sides" },
      side(whoseProfile(theirs), theirs),
      side(ours.name ? `På denne enhed (${ours.name})` : "På denne enhed", ours),
    ),
    el("p", {}, result),
    caution(
      "Brug kun en kode, du selv har lavet. Er den en andens, kan de se dine brikker og spille som dig.",
    ),
    form,
    button("Nej, annullér", () => askForCode()),
  );
}

/**
 * @param {string} heading
 * @param {Overview} overview
 */
function side(heading, overview) {
  return el("div", {}, el("dt", {}, heading), el("dd", {}, belongings(overview)));
}

/** @param {string} title */
function conclude(title) {
  history.replaceState(null, "", "/forbind");
  show(
    title,
    el("p", {}, "Dine spil, dit navn og dine indstillinger følger med mellem dine enheder."),
    el("a", { class: "button primary", href: "/spil" }, "Gå til Mine spil"),
  );
}

const given =
  location.pathname.split("/")[2] ?? new URLSearchParams(location.hash.slice(1)).get("kode");
// A recovery code must not stay in the address bar.
history.replaceState(null, "", location.pathname);
if (!given) askForCode();
else {
  preview(given).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    showFormError(askForCode(given), error.message);
  });
}
