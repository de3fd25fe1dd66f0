/** A screen with no table: it starts one, joins one by its code, or goes back to its last. */

import { post, withRetries } from "../../common/api.js";
import { BACKWORD_MAX_SEATS } from "../../common/constants.js";
import { createGame } from "../../common/create-game.js";
import { byId, el, fill } from "../../common/dom.js";
import { apiForm } from "../../common/form.js";
import { GAMES } from "../../common/games.js";
import { readCode } from "../../common/invitation-code.js";
import { whoAmI } from "../../common/me.js";
import { lastTable } from "./evening.js";

/** @import { View } from "../../common/types.js" */

async function create() {
  await whoAmI();
  const options = GAMES.backword.rememberedOptions();
  const seats = Array(BACKWORD_MAX_SEATS).fill({ kind: "invite" });
  return createGame({ game: "backword", screen: true, seats, options });
}

/** @param {string} typed */
async function join(typed) {
  await whoAmI();
  return withRetries(() => post("/api/join", { body: { invite: readCode(typed), screen: true } }));
}

/**
 * @param {(view: View) => void} open
 * @param {string} [notice]
 */
export async function offerTables(open, notice = "") {
  const code = el("input", {
    class: "input",
    value: location.hash.slice(1),
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const field = el("label", { class: "field" }, "Bordets kode", code);
  byId("own-address").textContent = `${location.host}/skaerm`;
  byId("start-notice").textContent = notice;
  fill(
    byId("create"),
    apiForm([], "Start et nyt bord", () => create().then(open)),
  );
  fill(
    byId("join"),
    apiForm([field], "Vis bordet her", () => join(code.value).then(open)),
  );

  const back = byId("back");
  back.hidden = true;
  const last = await lastTable();
  if (!last) return;
  back.hidden = false;
  back.onclick = () => open(last);
}
