/** Joining either game: first the code, unless the link holds it, and then a name. */

import { boardPicture } from "../board/index.js";
import { ApiError, get, post, withRetries } from "../common/api.js";
import { levelName, listOf, playerName } from "../common/danish.js";
import { byId, el, fill } from "../common/dom.js";
import { apiForm, nameForm, showFormError } from "../common/form.js";
import { GAMES } from "../common/games.js";
import { linkingPage } from "../common/link-codes.js";
import { rememberedName, rememberName } from "../common/storage.js";

/** @import { Invitation } from "../common/types.js" */

/** @param {...import("../common/dom.js").Child} parts */
function show(...parts) {
  fill(byId("join"), parts);
  byId("join").hidden = false;
  byId("join").querySelector("input")?.focus();
}

/** @param {{game: string, id?: string | null}} table */
function enter({ game, id }) {
  location.replace(`/${game}/${id}`);
}

/** @param {string} typed A code, or a whole link that was pasted. */
async function findInvitation(typed) {
  const inLink = typed.match(/\/deltag\/([^/?#\s]*)/i)?.[1];
  const code = (inLink ?? typed).replace(/[^\p{L}\d]/gu, "").slice(0, 40);
  if (!code) throw new ApiError(400, { message: "Skriv koden, du har fået." });
  const invitation = await withRetries(() => get("/api/invites/{code}", { code }));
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
  const form = apiForm([field], "Find spillet", async () => {
    const page = linkingPage(input.value);
    return page ? location.assign(page) : findInvitation(input.value);
  });
  show(el("p", { class: "muted" }, "Koden står på skærmen hos den, der inviterer dig."), form);
  return form;
}

/**
 * @param {string} invite
 * @param {Invitation} invitation
 */
function askForName(invite, invitation) {
  const { game, players } = invitation;
  const seated = players.flatMap(({ kind, level }, seat) => {
    if (kind === "open") return [];
    const name = playerName(players, seat);
    return level ? `${name} (${levelName(level)})` : name;
  });
  byId("title").textContent = `Vær med i ${GAMES[game].name}`;
  const facts = el(
    "dl",
    {},
    el("dt", {}, "Ved bordet"),
    el("dd", {}, listOf(seated)),
    el("dt", {}, "Indstillinger"),
    el("dd", {}, describeOptions(invitation)),
  );
  const form = nameForm("Dit navn", rememberedName(), "Deltag", async (name) => {
    const view = await post("/api/join", { body: { invite, name } });
    rememberName(name);
    enter(view);
  });
  show(facts, form);
}

/** @param {Invitation} invitation */
function describeOptions({ game, options, view }) {
  if (game === "backword") return [GAMES.backword.describeOptions(options).join(" · ")];
  const picture =
    options.board === "random" && boardPicture(view.rules, "Brættet, I skal spille på");
  return [GAMES.ordkamp.describeOptions(options).join(" · "), picture];
}

const [, , linked] = location.pathname.split("/");
if (!linked) askForCode();
else {
  findInvitation(linked).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    showFormError(askForCode(linked), error.message);
  });
}
