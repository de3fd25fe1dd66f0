/** Makes a new game or a rematch, once, however often it is asked for or its reply is lost. */

import { ApiError, gameRequest, get, newKey, post, withRetries } from "./api.js";
import { gamePage } from "./games.js";
import { whoAmI } from "./me.js";
import { showError } from "./notify.js";

/** @import { NewGame, View } from "./types.js" */
/** @typedef {Omit<NewGame, "key" | "head_start"> & {head_start?: boolean}} Setup */

/**
 * The game that this page is on its way to. A second press waits for the same one.
 * @type {Promise<void> | undefined}
 */
let leaving;

/**
 * Every retry has the same key, and so gives the same game.
 * @param {Setup} setup
 */
export async function createGame(setup) {
  await whoAmI();
  const body = { head_start: false, ...setup, key: newKey() };
  return withRetries(() => post("/api/games", { body }));
}

/**
 * Creates a game and opens it.
 * @param {Setup} setup
 */
export const startGame = (setup) => leaveFor(() => createGame(setup));

/**
 * Opens the game in play that follows a finished one. The server makes it if there is none.
 * @param {Pick<View, "id" | "game">} game
 */
export function startRematch(game) {
  return leaveFor(() => withRetries(() => gameRequest(game, "post", "/rematch"))).catch(showError);
}

/**
 * Whether a rematch waits to be played. The one that a view names may be over or deleted.
 * @param {{rematch: string | null}} view
 */
export async function isRematchReady({ rematch }) {
  if (!rematch) return false;
  try {
    const { status } = await get("/api/games/{game_id}", { game_id: rematch });
    return status !== "over";
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return false;
  }
}

/** @param {() => Promise<Pick<View, "id" | "game">>} findGame */
function leaveFor(findGame) {
  leaving ??= findGame().then(
    (view) => location.assign(gamePage(view)),
    (error) => {
      leaving = undefined;
      throw error;
    },
  );
  return leaving;
}

// The Back button may bring the page back as it was left.
addEventListener("pagehide", () => {
  leaving = undefined;
});
