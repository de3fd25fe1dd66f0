/** Takes over the games that another device has offered, once the player says so. */

import { ApiError, post } from "../common/api.js";
import { plural } from "../common/danish.js";
import { byId, el, fill } from "../common/dom.js";
import { announce, showError } from "../common/notify.js";

const redeem = byId("redeem");

/**
 * @param {string} heading
 * @param {string} text
 */
function conclude(heading, text) {
  fill(byId("heading"), heading);
  fill(byId("text"), text);
  const onward = el("a", { class: "button primary", href: "/spil" }, "Gå til Mine spil");
  fill(byId("actions"), onward);
  onward.focus();
  announce(`${heading}. ${text}`);
}

redeem.addEventListener("click", async () => {
  if (redeem.ariaDisabled) return;
  redeem.ariaDisabled = "true";
  try {
    const code = location.pathname.split("/").at(-1) ?? "";
    const { games } = await post("/api/transfers/redeem", { body: { code } });
    // A reload must not ask again with a code that is spent.
    history.replaceState(null, "", "/spil");
    const what = games > 0 ? `${plural(games, "spil", "spil")} og dine` : "dine";
    conclude("Så er du klar", `Vi har hentet ${what} resultater i Dagens træk.`);
  } catch (error) {
    redeem.ariaDisabled = null;
    if (!(error instanceof ApiError && error.status === 404)) return showError(error);
    conclude("Linket virker ikke længere", error.message);
  }
});
