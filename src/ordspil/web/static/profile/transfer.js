/** Takes the games that a one-way link offers, once the player says so. */

import { ApiError, post, withRetries } from "../common/api.js";
import { byId, el, fill } from "../common/dom.js";
import { whoAmI } from "../common/me.js";
import { announce } from "../common/notify.js";
import { onPress } from "./parts.js";
import { transferReport } from "./wording.js";

/**
 * @param {string} heading
 * @param {string} text
 * @param {string | null} [warning]
 */
function conclude(heading, text, warning) {
  fill(byId("heading"), heading);
  fill(byId("text"), text);
  if (warning) byId("text").after(el("p", { class: "caution" }, warning));
  const onward = el("a", { class: "button primary", href: "/spil" }, "Gå til Mine spil");
  fill(byId("actions"), onward);
  onward.focus();
  announce(`${heading}. ${text} ${warning ?? ""}`);
}

onPress(byId("redeem"), async () => {
  const body = { code: location.pathname.split("/").at(-1) ?? "" };
  await whoAmI();
  try {
    const transferred = await withRetries(() => post("/api/transfers/redeem", { body }));
    // A reload must not ask again with a code that is spent.
    history.replaceState(null, "", "/spil");
    const { text, warning } = transferReport(transferred);
    conclude("Så er du klar", text, warning);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
    conclude("Linket virker ikke længere", error.message);
  }
});
