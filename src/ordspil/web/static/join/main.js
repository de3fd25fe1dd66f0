/** Joining a game: first the code, unless the link holds it, and then a name or a yes. */

import { boardPicture } from "../board/index.js";
import { ApiError, get, withRetries } from "../common/api.js";
import { levelName, listOf, playerName } from "../common/danish.js";
import { button, byId, el, fill } from "../common/dom.js";
import { apiForm, nameForm, showFormError } from "../common/form.js";
import { describeOptions, GAMES, gamePage } from "../common/games.js";
import { readCode } from "../common/invitation-code.js";
import { acceptChallenge, declineChallenge, join } from "../common/joining.js";
import { linkingPage } from "../common/link-codes.js";
import { whoAmI } from "../common/me.js";
import { showError } from "../common/notify.js";
import { rememberedName, rememberName } from "../common/storage.js";

/** @import { Invitation } from "../common/types.js" */

/** @param {...import("../common/dom.js").Child} parts */
function show(...parts) {
  fill(byId("join"), parts);
  byId("join").hidden = false;
  byId("join").querySelector("input")?.focus();
}

/** @param {Parameters<typeof gamePage>[0]} table */
const enter = (table) => location.replace(gamePage(table));

/** @param {string} typed */
async function findInvitation(typed) {
  const code = readCode(typed);
  if (!code) throw new ApiError(400, { message: "Skriv koden, du har fået." });
  const me = await whoAmI();
  const invitation = await withRetries(() => get("/api/invites/{code}", { code }));
  const { game, id, challenged } = invitation;
  if (id) return enter({ game, id });
  history.replaceState(null, "", `/deltag/${code}`);
  const isReturn = invitation.players.some((seat) => seat.invited_back);
  byId("as-screen").hidden = game !== "backword" || challenged || isReturn;
  byId("as-screen", HTMLAnchorElement).hash = code;
  const { name } = GAMES[game];
  if (isReturn) {
    byId("title").textContent = `Kom tilbage til ${name}`;
    return show(facts(invitation), returnForm(code, invitation));
  }
  byId("title").textContent = challenged ? `Du er udfordret i ${name}` : `Vær med i ${name}`;
  show(facts(invitation), challenged ? answerForm(code) : joinForm(code, me.name));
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
 * @param {string | null} ownName
 */
function joinForm(invite, ownName) {
  return nameForm("Dit navn", ownName ?? rememberedName(), "Deltag", async (name) => {
    const view = await join(invite, name);
    // Another name may be needed at this one table, and must not rename the player.
    if (!ownName) rememberName(name);
    enter(view);
  });
}

/**
 * @param {string} invite
 * @param {Invitation} invitation
 */
function returnForm(invite, { players }) {
  const names = players.flatMap((each, seat) =>
    each.invited_back ? playerName(players, seat) : [],
  );
  return apiForm([], `Spil videre som ${listOf(names)}`, async () => enter(await join(invite)));
}

/** @param {string} invite */
function answerForm(invite) {
  const accept = apiForm([], "Tag imod", async () => {
    const view = await acceptChallenge(invite);
    if (view) enter(view);
  });
  const decline = button("Nej tak", () => declineChallenge(invite).then(showDeclined, showError));
  return el("div", { class: "stack" }, accept, decline);
}

function showDeclined() {
  const onward = el("a", { class: "button primary", href: "/spil" }, "Gå til Mine spil");
  byId("title").textContent = "Du har sagt nej tak";
  show(el("p", {}, "Den, der udfordrede dig, kan se dit svar."), onward);
  onward.focus();
}

/** @param {Invitation} invitation */
function facts(invitation) {
  const { players } = invitation;
  const seated = players.flatMap(({ kind, character }, seat) => {
    if (kind === "open") return [];
    const name = playerName(players, seat);
    return character ? `${name} (${levelName(character.level)})` : name;
  });
  return el(
    "dl",
    {},
    el("dt", {}, "Ved bordet"),
    el("dd", {}, listOf(seated)),
    el("dt", {}, "Indstillinger"),
    el("dd", {}, describeOptions(invitation).join(" · "), picture(invitation)),
  );
}

/**
 * The board, if it has something to show: a first word, or bonus squares of its own.
 * @param {Invitation} invitation
 */
function picture({ game, options, view }) {
  if (game !== "ordkamp") return null;
  const word = view.board.join("").replaceAll(".", "").toUpperCase();
  if (!word && options.board !== "random") return null;
  const label = word ? `Brættet, hvor ${word} er lagt` : "Brættet, I skal spille på";
  return boardPicture(view.rules, label, view.board);
}

const [, , linked] = location.pathname.split("/");
if (!linked) askForCode();
else {
  findInvitation(linked).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    showFormError(askForCode(linked), error.message);
  });
}
