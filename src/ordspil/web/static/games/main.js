/** Mine spil: loads the page's parts, and keeps them fresh while it is in sight. */

import { byId } from "../common/dom.js";
import { followInbox, onInbox } from "../common/inbox.js";
import { showError } from "../common/notify.js";
import { actions } from "./actions.js";
import { isShared } from "./groups.js";
import { openNewGame } from "./new-game.js";
import { fetchOverview, showOverview } from "./overview.js";
import { loadPractice } from "./practice.js";
import { loadResults } from "./results.js";

const REFRESH_MS = 60_000;
const FIRST_SHOWN = 5;
const MORE_SHOWN = 20;
const TITLE = document.title;

let finishedShown = FIRST_SHOWN;
/** @type {Record<string, number>} */
let unread = {};
/** The results read every game, so they are loaded again only when this changes. */
let resultsLoadedFor = "";
let running = Promise.resolve();
let isQueued = false;

async function load() {
  const overview = await fetchOverview(finishedShown);
  showOverview(overview, unread);
  const { challenges, ongoing, finishedInAll } = overview;
  const shared = ongoing.filter(isShared);
  const hasInvited = ongoing.some(({ status }) => status === "waiting");
  if (hasInvited || challenges.length + shared.length > 0) followInbox();
  byId("no-alerts").hidden = isSecureContext || shared.length === 0;
  const hasGames = ongoing.length + finishedInAll > 0;
  const state = `${hasGames} ${finishedInAll} ${shared.filter(({ status }) => status === "playing").length}`;
  if (state === resultsLoadedFor) return;
  resultsLoadedFor = state;
  await Promise.all([loadResults(hasGames), loadPractice()]);
}

/** Loads run one at a time, and all who ask during one share the next. */
function refresh() {
  if (!isQueued) {
    isQueued = true;
    running = running.then(() => {
      isQueued = false;
      return load().catch(showError);
    });
  }
  return running;
}

const refreshIfSeen = () => document.hidden || refresh();

function refreshEverything() {
  resultsLoadedFor = "";
  refreshIfSeen();
}

byId("new-game").addEventListener("click", openNewGame);
byId("more").addEventListener("click", async () => {
  const firstNew = byId("finished").children.length;
  finishedShown = firstNew + MORE_SHOWN;
  await refresh();
  byId("finished").children[firstNew]?.querySelector("a")?.focus();
});
onInbox((inbox) => {
  unread = inbox.unread;
  document.title = inbox.count > 0 ? `(${inbox.count}) ${TITLE}` : TITLE;
  refreshIfSeen();
});
actions.addEventListener("change", refreshEverything);
document.addEventListener("visibilitychange", refreshEverything);
// The inbox says nothing of games against the computer, and the rows' times grow old.
setInterval(refreshIfSeen, REFRESH_MS);
refresh();
