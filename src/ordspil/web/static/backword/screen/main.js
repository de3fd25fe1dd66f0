/**
 * The shared screen's page. It goes from table to table without loading anew, since that would
 * cost it the full screen and the browser's leave to play sounds.
 */

import { gameRequest, withRetries } from "../../common/api.js";
import { confirmDialog } from "../../common/dialog.js";
import { byId } from "../../common/dom.js";
import { LiveGame } from "../../common/live.js";
import { showError } from "../../common/notify.js";
import { muteButton } from "../../common/sounds.js";
import { keepAwake } from "../../common/wake-lock.js";
import { Reactions } from "../reactions.js";
import { noteTable } from "./evening.js";
import { ScreenLobby } from "./lobby.js";
import { offerTables } from "./start.js";
import { ScreenTable } from "./table.js";

/** @import { BackwordView, View } from "../../common/types.js" */

const PARTS = ["start", "lobby", "table"];

/** Ends all that belongs to the table that is shown. */
let shown = new AbortController();

/** @param {string} part */
function showPart(part) {
  for (const id of PARTS) byId(id).hidden = id !== part;
  byId("leave").hidden = part === "start";
}

/** @param {string} [notice] Why there is no table. */
function showStart(notice) {
  shown.abort();
  history.replaceState(null, "", "/skaerm");
  showPart("start");
  keepAwake(false);
  offerTables(showTable, notice);
}

/**
 * @param {{id: string}} game
 * @param {string} [follows] The id of the game whose rematch it is.
 */
function showTable({ id }, follows) {
  shown.abort();
  shown = new AbortController();
  const { signal } = shown;
  history.replaceState(null, "", `/skaerm/${id}`);
  noteTable(id, follows);

  /** @type {ScreenLobby | undefined} */
  let lobby;
  /** @type {ScreenTable | undefined} */
  let table;
  /** @type {Reactions | undefined} */
  let reactions;
  const offer = (/** @type {BackwordView} */ view) => live.offer(view);
  const onRematch = (/** @type {{id: string}} */ next) => signal.aborted || showTable(next, id);
  /** @type {LiveGame<View>} */
  const live = new LiveGame(id, {
    onView(view, pushed) {
      if (view.game !== "backword" || !view.screen) return location.replace(`/${view.game}/${id}`);
      showPart(view.status === "waiting" ? "lobby" : "table");
      keepAwake(view.status !== "over");
      if (view.status === "waiting") {
        lobby ??= new ScreenLobby(view, offer);
        lobby.show(view);
      } else {
        lobby?.close();
        table ??= new ScreenTable(view, { offer, onRematch, signal });
        table.show(view, pushed);
      }
      reactions ??= new Reactions(view, (seat) => table?.placeOf(seat));
      reactions.view = view;
      byId("leave").onclick = () => leave(view);
    },
    onGone: () => showStart("Bordet er lukket, eller også vises det ikke længere her."),
  });
  signal.addEventListener("abort", () => {
    for (const part of [live, lobby, reactions]) part?.close();
  });
}

/** @param {BackwordView} view */
async function leave(view) {
  const hasPeople = view.players.some(({ kind }) => kind === "person");
  const question = {
    title: "Skal skærmen forlade bordet?",
    text: "Spillerne kan fortsætte på deres telefoner.",
    yes: "Forlad bordet",
  };
  if (hasPeople && view.status !== "over" && !(await confirmDialog(question))) return;
  shown.abort();
  await withRetries(() => gameRequest(view, "delete", "")).catch(showError);
  showStart();
}

function offerFullScreen() {
  const toggle = byId("full-screen");
  toggle.hidden = !document.fullscreenEnabled;
  toggle.onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
}

byId("full-screen").before(muteButton());
offerFullScreen();
const [, , id] = location.pathname.split("/");
if (id) showTable({ id });
else showStart();
