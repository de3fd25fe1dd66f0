/** The page of one game, from its lobby to its end. */

import { request } from "../common/api.js";
import { showCompany } from "../common/company.js";
import { confirmDialog } from "../common/dialog.js";
import { byId } from "../common/dom.js";
import { goToInvitation } from "../common/invitation.js";
import { LiveGame } from "../common/live.js";
import { followNextGame } from "../common/next-game.js";
import { showError, toast } from "../common/notify.js";
import { muteSwitch } from "../common/sounds.js";
import { recall, remember } from "../common/storage.js";
import { demonstrate, teachFirstGame } from "./first-game.js";
import { Lobby } from "./lobby.js";
import { showParty } from "./party.js";
import { PACE_KEY } from "./playback.js";
import { Table } from "./table.js";

/** @import { BackwordView, View } from "../common/types.js" */

const QUICK_PACE = 0.5;

/** @param {"lobby" | "room" | "removed" | "gone"} shown */
function showScreen(shown) {
  for (const id of ["lobby", "room", "removed", "gone"]) byId(id).hidden = id !== shown;
}

/** @param {string} id */
function openGame(id) {
  /** @type {Lobby | undefined} */
  let lobby;
  /** @type {Table | undefined} */
  let table;
  const offer = (/** @type {BackwordView} */ view) => live.offer(view);
  /** @type {LiveGame<View>} */
  const live = new LiveGame(id, {
    onView(view, pushed) {
      if (view.game !== "backword") return location.replace(`/${view.game}/${view.id}`);
      if (view.screen) return location.replace(`/skaerm/${view.id}`);
      showScreen(view.status === "waiting" ? "lobby" : "room");
      if (view.status === "waiting") {
        lobby ??= new Lobby(view, offer);
        lobby.show(view);
      } else {
        lobby?.close();
        table ??= new Table(view, offer);
        table.show(view, pushed);
      }
      showCompany(view, byId(view.status === "waiting" ? "lobby-chat" : "table-chat"));
      showParty(view, pushed);
      // A shared screen shows the demonstration to them all.
      if (!view.screen_present || view.status !== "waiting") teachFirstGame(view);
    },
    async onGone() {
      lobby?.close();
      if (!table && (await lobby?.wasRemoved())) return showScreen("removed");
      const wasSeated = lobby || table;
      if (wasSeated || !(await goToInvitation(id))) showScreen("gone");
    },
  });
  followNextGame(id);
  byId("leave").onclick = () => leave(id);
  byId("join-again").setAttribute("href", `/deltag/${id}`);
  byId("sound").append(muteSwitch());
  byId("demonstrate").onclick = () => demonstrate();
  for (const link of document.querySelectorAll("a[href='/backword/regler']")) {
    link.setAttribute("href", `/backword/regler?spil=${id}`);
  }
  offerPace();
}

/** @param {string} id */
async function leave(id) {
  const sure = await confirmDialog({
    title: "Vil du forlade spillet?",
    text: "Du kan ikke komme tilbage. Er spillet i gang, overtager computeren din plads, så de andre kan spille videre.",
    yes: "Forlad spillet",
    danger: true,
  });
  if (!sure) return;
  request("delete", "/api/games/{game_id}", { game_id: id }).then(
    () => location.assign("/backword"),
    showError,
  );
}

function offerPace() {
  const isQuick = () => recall(PACE_KEY, 1) < 1;
  const describe = () => {
    byId("pace-label").textContent = isQuick() ? "Roligt tempo" : "Hurtigt tempo";
  };
  byId("pace").onclick = () => {
    remember(PACE_KEY, isQuick() ? null : QUICK_PACE);
    toast(isQuick() ? "Nu går det hurtigere." : "Nu går det roligere.");
    describe();
  };
  describe();
}

openGame(location.pathname.split("/")[2]);
