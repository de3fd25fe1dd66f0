/** The lists of challenges and games. */

import { get, withRetries } from "../common/api.js";
import { byId, fill } from "../common/dom.js";
import { groupGames } from "./groups.js";
import { challengeRow } from "./people.js";
import { keepingFocus, setRows } from "./redraw.js";
import { gameRow, unreadMark } from "./row.js";

/** @import { Inbox, ListedGame } from "../common/types.js" */
/** @typedef {Awaited<ReturnType<typeof fetchOverview>>} Overview */

const PAGE_SIZE = 500;

/**
 * The last changed of the finished games, or of the others.
 * @param {boolean} over
 * @param {number} most
 */
async function fetchGames(over, most) {
  /** @type {ListedGame[]} */
  const games = [];
  for (;;) {
    const limit = Math.min(PAGE_SIZE, most - games.length);
    const page = await get("/api/games", { over, limit, offset: games.length });
    games.push(...page.games);
    if (page.games.length < limit || games.length >= most) return { ...page, games };
  }
}

/** @param {number} finishedShown */
export async function fetchOverview(finishedShown) {
  const [ongoing, finished] = await withRetries(() =>
    Promise.all([fetchGames(false, Infinity), fetchGames(true, finishedShown)]),
  );
  // A game that ends between the two requests may be in both replies.
  const ended = new Set(finished.games.map(({ id }) => id));
  return {
    challenges: ongoing.challenges,
    ongoing: ongoing.games.filter(({ id }) => !ended.has(id)),
    finished: finished.games,
    finishedInAll: finished.total,
  };
}

/**
 * @param {Overview} overview
 * @param {Inbox["unread"]} unread
 */
export function showOverview({ challenges, ongoing, finished, finishedInAll }, unread) {
  const games = Object.entries({ ...groupGames(ongoing), finished });
  keepingFocus(() => {
    showList("challenges", challenges.map(challengeRow));
    for (const [id, some] of games) {
      showList(
        id,
        some.map((game) => gameRow(game, unread[game.id] ?? 0)),
      );
    }
  });
  const listed = new Set([...ongoing, ...finished].map(({ id }) => id));
  const unreadBelow = Object.entries(unread)
    .filter(([id]) => !listed.has(id))
    .reduce((sum, [, count]) => sum + count, 0);
  fill(byId("unread-below"), unreadBelow > 0 && unreadMark(unreadBelow));
  const isEmpty = listed.size + challenges.length === 0;
  const shown = {
    loading: false,
    overview: true,
    "no-games": isEmpty,
    lists: !isEmpty,
    "none-ongoing": ongoing.length + challenges.length === 0,
    more: finishedInAll > finished.length,
  };
  for (const [id, show] of Object.entries(shown)) byId(id).hidden = !show;
}

/**
 * A list's section is shown only while it has rows.
 * @param {string} id
 * @param {HTMLElement[]} rows
 */
export function showList(id, rows) {
  setRows(byId(id), rows);
  byId(`${id}-section`).hidden = rows.length === 0;
}
