/** The games that this screen has shown in a row. It keeps only their ids. */

import { ApiError, get } from "../../common/api.js";
import { recall, remember } from "../../common/storage.js";

/** @import { BackwordView } from "../../common/types.js" */

const KEY = "backword-evening";
const MOST_GAMES = 12;

/** @returns {string[]} */
const ids = () => recall(KEY, []);

/**
 * @param {string} id
 * @param {string} [follows] The id of the game whose rematch it is.
 */
export function noteTable(id, follows) {
  if (ids().includes(id)) return;
  const earlier = follows && ids().includes(follows) ? ids() : [];
  remember(KEY, [...earlier, id].slice(-MOST_GAMES));
}

/**
 * The finished games before one, less those that cannot be had any more.
 * @param {{id: string}} game
 */
export async function gamesBefore({ id }) {
  const views = await Promise.all(
    ids()
      .slice(0, Math.max(0, ids().indexOf(id)))
      .map(fetchTable),
  );
  return views.filter((view) => view !== null);
}

/** The table that was shown last, if its game is still to be finished. */
export async function lastTable() {
  const id = ids().at(-1);
  const view = id ? await fetchTable(id) : null;
  return view?.status === "over" ? null : view;
}

/**
 * Null if this browser is not its screen, or the server cannot be reached.
 * @param {string} id
 * @returns {Promise<BackwordView | null>}
 */
export async function fetchTable(id) {
  try {
    const view = await get("/api/games/{game_id}", { game_id: id });
    return view.game === "backword" && view.screen ? view : null;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return null;
  }
}
