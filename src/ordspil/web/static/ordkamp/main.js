/** Opens the game in the address, or else the last one, or else a new one. */

import { ApiError, gamePath, get, persist } from "../common/api.js";
import { byId } from "../common/dom.js";
import { recall, remember } from "../common/storage.js";
import { Game } from "./game.js";
import { setUpMenu } from "./menu.js";
import { createGame, lastLevel, versusComputer } from "./new-game.js";
import { showTrouble } from "./notice.js";

/** @returns {Promise<import("./types.js").View>} */
async function findGame() {
  const named = location.pathname.match(/^\/ordkamp\/([^/]+)/)?.[1];
  if (named) return get(gamePath(named));
  /** @type {{games: {id: string, status: string}[]}} */
  const { games } = await get("/api/games?game=ordkamp&limit=50");
  const unfinished = games.filter(({ status }) => status !== "over");
  const last = unfinished.find(({ id }) => id === recall("ordkamp.last", "")) ?? unfinished[0];
  return last ? get(gamePath(last.id)) : createGame(versusComputer(lastLevel()));
}

setUpMenu();
try {
  const view = await persist(findGame);
  history.replaceState(null, "", `/ordkamp/${view.id}`);
  remember("ordkamp.last", view.id);
  new Game(view);
  byId("main").dataset.ready = "";
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  showTrouble(error.status === 404 ? null : error.message);
}
