/** On Mine spil: offers a recovery code to a player who has something to lose. */

import { get, withRetries } from "../common/api.js";
import { byId } from "../common/dom.js";
import { whoAmI } from "../common/me.js";
import { showError, toast } from "../common/notify.js";
import { recall, remember } from "../common/storage.js";
import { onPress } from "./parts.js";
import { makeRecoveryCode } from "./recovery.js";

const DISMISSED_KEY = "recovery-offer.dismissed";
const SEVERAL_GAMES = 3;
const STREAK_DAYS = 2;

async function isWorthOffering() {
  const me = await whoAmI();
  if (me.has_recovery_code || recall(DISMISSED_KEY, false)) return false;
  return (
    me.has_company ||
    (await get("/api/games", { limit: 1 })).total >= SEVERAL_GAMES ||
    (await get("/api/puzzle")).streak >= STREAK_DAYS
  );
}

function withdraw() {
  byId("recovery-offer").hidden = true;
  byId("open-profile").focus({ preventScroll: true });
}

onPress(byId("accept-recovery"), async () => {
  if (await makeRecoveryCode()) withdraw();
});
byId("dismiss-recovery").addEventListener("click", () => {
  remember(DISMISSED_KEY, true);
  withdraw();
  toast("Du kan altid lave en kode under Din profil.");
});
withRetries(isWorthOffering).then((isWorth) => {
  byId("recovery-offer").hidden = !isWorth;
}, showError);
