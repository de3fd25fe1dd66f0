/** Mine spil: the lists of games, kept fresh while the page is in sight, and the statistics. */

import { get, withRetries } from "../common/api.js";
import { byId, fill } from "../common/dom.js";
import { GAMES } from "../common/games.js";
import { showError, toast } from "../common/notify.js";
import { deleteGame } from "./delete-game.js";
import { gameRow, refreshTimes } from "./row.js";
import { statisticsPanel } from "./statistics.js";

/** @import { ListedGame, Statistics } from "../common/types.js" */

const REFRESH_MS = 30_000;
const FIRST_SHOWN = 5;
const MORE_SHOWN = 20;
const TITLE = document.title;

/** @type {ListedGame[]} */
let games = [];
/** @type {Record<string, Statistics>} */
let statistics = {};
let finishedShown = FIRST_SHOWN;
let loads = 0;

async function allGames() {
  /** @type {ListedGame[]} */
  const all = [];
  for (;;) {
    const page = await get("/api/games", { offset: all.length });
    all.push(...page.games);
    if (page.games.length === 0 || all.length >= page.total) return all;
  }
}

async function load() {
  const turn = ++loads;
  const [list, results] = await withRetries(() =>
    Promise.all([allGames(), get("/api/statistics")]),
  );
  if (turn !== loads) return;
  const first = byId("overview").hidden;
  // Drawing again would take the focus from a row, so an unchanged list is left alone.
  if (!first && JSON.stringify(list) === JSON.stringify(games)) return refreshTimes();
  [games, statistics] = [list, results];
  if (first && results.backword.played > results.ordkamp.played) {
    choice("[value=backword]").checked = true;
  }
  showGames();
  showStatistics();
  byId("overview").hidden = false;
}

function showGames() {
  const finished = games.filter(({ status }) => status === "over");
  const yours = games.filter(({ status, your_turn }) => status !== "over" && your_turn);
  const others = games.filter(({ status, your_turn }) => status !== "over" && !your_turn);
  const rows = (/** @type {ListedGame[]} */ some) => some.map((game) => gameRow(game, remove));
  fill(byId("ongoing"), rows([...yours, ...others]));
  fill(byId("finished"), rows(finished.slice(0, finishedShown)));
  const shown = {
    "no-games": games.length === 0,
    lists: games.length > 0,
    "statistics-section": games.length > 0,
    "none-ongoing": finished.length === games.length,
    "finished-section": finished.length > 0,
    more: finished.length > finishedShown,
  };
  for (const [id, show] of Object.entries(shown)) byId(id).hidden = !show;
  const waiting = `Det er din tur i ${yours.length === 1 ? "ét" : yours.length} spil.`;
  fill(byId("summary"), yours.length > 0 ? waiting : "Ingen venter på dig lige nu.");
  document.title = yours.length > 0 ? `(${yours.length}) ${TITLE}` : TITLE;
}

function showStatistics() {
  const game = /** @type {ListedGame["game"]} */ (choice(":checked").value);
  fill(byId("statistics"), statisticsPanel(statistics[game], GAMES[game].name));
}

/** @param {string} selector */
function choice(selector) {
  return /** @type {HTMLInputElement} */ (byId("which-game").querySelector(selector));
}

/** @param {ListedGame} game */
function remove(game) {
  return afterDeleting(deleteGame(game), "Spillet er slettet.");
}

/**
 * @param {Promise<boolean>} deleting
 * @param {string} confirmation
 */
async function afterDeleting(deleting, confirmation) {
  if (!(await deleting.catch(showError))) return;
  await load().catch(showError);
  byId("title").focus({ preventScroll: true });
  toast(confirmation);
}

function refresh() {
  if (!document.hidden) load().catch(showError);
}

byId("which-game").addEventListener("change", showStatistics);
byId("more").addEventListener("click", () => {
  const firstNew = finishedShown;
  finishedShown += MORE_SHOWN;
  showGames();
  byId("finished").children[firstNew].querySelector("a")?.focus();
});
document.addEventListener("visibilitychange", refresh);
setInterval(refresh, REFRESH_MS);
load().catch(showError);
