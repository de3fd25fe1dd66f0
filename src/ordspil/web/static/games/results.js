/** What the server works out from all of the player's games: opponents and statistics. */

import { get, withRetries } from "../common/api.js";
import { byId, fill } from "../common/dom.js";
import { ALL_GAMES } from "../common/games.js";
import { fetchClimb } from "../common/suggestion.js";
import { showList } from "./overview.js";
import { opponentRow } from "./people.js";
import { keepingFocus } from "./redraw.js";
import { statisticsPanel } from "./statistics.js";

/** @import { Climb, Opponent, Statistics } from "../common/types.js" */

/** @type {Opponent[]} */
let opponents = [];
let opponentsShown = 5;
/** @type {Record<string, Statistics> | undefined} */
let statistics;
/** @type {Climb[]} In the order of `ALL_GAMES`. */
let climbs = [];

/** @param {boolean} hasGames */
export async function loadResults(hasGames) {
  const [people, results] = await withRetries(() =>
    Promise.all([get("/api/opponents"), get("/api/statistics")]),
  );
  opponents = people.opponents.toSorted((a, b) => Number(a.blocked) - Number(b.blocked));
  showOpponents();
  byId("statistics-section").hidden = !hasGames;
  if (!statistics) {
    const [mostPlayed] = ALL_GAMES.toSorted((a, b) => results[b].played - results[a].played);
    choice(`[value=${mostPlayed}]`).checked = true;
  }
  if (JSON.stringify(results) === JSON.stringify(statistics)) return;
  climbs = await Promise.all(ALL_GAMES.map(fetchClimb));
  statistics = results;
  showStatistics();
}

function showOpponents() {
  keepingFocus(() => showList("opponents", opponents.slice(0, opponentsShown).map(opponentRow)));
  byId("all-opponents").hidden = opponents.length <= opponentsShown;
}

function showStatistics() {
  const game = /** @type {import("../common/games.js").GameName} */ (choice(":checked").value);
  const climb = climbs[ALL_GAMES.indexOf(game)];
  if (statistics) fill(byId("statistics"), statisticsPanel(statistics[game], climb, game));
}

/** @param {string} selector */
function choice(selector) {
  return /** @type {HTMLInputElement} */ (byId("which-game").querySelector(selector));
}

byId("which-game").addEventListener("change", showStatistics);
byId("all-opponents").addEventListener("click", () => {
  const firstNew = opponentsShown;
  opponentsShown = Infinity;
  showOpponents();
  byId("opponents").children[firstNew].querySelector("button")?.focus();
});
