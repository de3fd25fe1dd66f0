/** Joining either game: first the code, unless the link holds it, and then a name. */

import { describeOptions } from "../backword/option-texts.js";
import { ApiError, get, persist, post } from "../common/api.js";
import { LEVEL_NAMES, listOf, playerName } from "../common/danish.js";
import { byId, el, fill } from "../common/dom.js";
import { askingForm, nameForm, showFault } from "../common/form.js";
import { rememberedName, rememberName } from "../common/storage.js";

/**
 * @typedef {object} Invitation
 * @property {"ordkamp" | "backword"} game
 * @property {any} options
 * @property {Pick<import("../common/types.js").Player, "name" | "kind" | "level">[]} players
 * @property {string} [id] Only for a browser that sits at the table already.
 */

const GAMES = {
  ordkamp: {
    name: "Ordkamp",
    describe: (/** @type {{hints: boolean}} */ { hints }) => [
      `Tip er slået ${hints ? "til" : "fra"}`,
    ],
  },
  backword: { name: "Backword", describe: describeOptions },
};

/** @param {...import("../common/dom.js").Child} parts */
function show(...parts) {
  fill(byId("join"), parts);
  byId("join").hidden = false;
  byId("join").querySelector("input")?.focus();
}

/** @param {{game: string, id?: string}} table */
function enter({ game, id }) {
  location.replace(`/${game}/${id}`);
}

/** @param {string} typed A code, or a whole link that was pasted. */
async function lookUp(typed) {
  const inLink = typed.match(/\/deltag\/([^/?#\s]*)/i)?.[1];
  const code = (inLink ?? typed).replace(/[^\p{L}\d]/gu, "").slice(0, 40);
  if (!code) throw new ApiError(400, { message: "Skriv koden, du har fået." });
  /** @type {Invitation} */
  const invitation = await persist(() => get(`/api/invites/${encodeURIComponent(code)}`));
  if (invitation.id) return enter(invitation);
  history.replaceState(null, "", `/deltag/${code}`);
  askForName(code, invitation);
}

/** @param {string} [code] */
function askForCode(code) {
  const input = el("input", {
    class: "input code",
    value: code,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const field = el("label", { class: "field" }, "Kode", input);
  const form = askingForm([field], "Find spillet", () => lookUp(input.value));
  show(el("p", { class: "muted" }, "Koden står på skærmen hos den, der inviterer dig."), form);
  return form;
}

/**
 * @param {string} invite
 * @param {Invitation} invitation
 */
function askForName(invite, { game, options, players }) {
  const seated = players.flatMap(({ kind, level }, seat) => {
    if (kind === "open") return [];
    const name = playerName(players, seat);
    return level ? `${name} (${LEVEL_NAMES[level]})` : name;
  });
  byId("title").textContent = `Vær med i ${GAMES[game].name}`;
  const facts = el(
    "dl",
    {},
    el("dt", {}, "Ved bordet"),
    el("dd", {}, listOf(seated)),
    el("dt", {}, "Indstillinger"),
    el("dd", {}, GAMES[game].describe(options).join(" · ")),
  );
  const form = nameForm("Dit navn", rememberedName(), "Deltag", async (name) => {
    const view = await post("/api/join", { invite, name });
    rememberName(name);
    enter(view);
  });
  show(facts, form);
}

const [, , linked] = location.pathname.split("/");
if (!linked) askForCode();
else {
  lookUp(linked).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    showFault(askForCode(linked), error.message);
  });
}
