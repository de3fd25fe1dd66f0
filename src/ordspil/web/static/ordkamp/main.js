/** Opens the game in the address, or else the last one, or else a new one. */

import { Board } from "../board/index.js";
import { ApiError, get, withRetries } from "../common/api.js";
import { byId } from "../common/dom.js";
import { whoAmI } from "../common/me.js";
import { recall, remember } from "../common/storage.js";
import { Game } from "./game.js";
import { setUpMenu } from "./menu.js";
import { createGame, lastBoard, lastLevel, versusComputer } from "./new-game.js";
import { showLoadError } from "./notice.js";

/** @param {string} id */
const load = (id) => get("/api/games/{game_id}", { game_id: id });

async function findGame() {
  const named = location.pathname.match(/^\/ordkamp\/([^/]+)/)?.[1];
  if (named) return load(named);
  const { games } = await get("/api/games", { game: "ordkamp", limit: 50 });
  // The last game is forgotten once its result is seen, so one that ended meanwhile opens too.
  const last =
    games.find(({ id }) => id === recall("ordkamp.last", "")) ??
    games.find(({ status }) => status !== "over");
  if (last) return load(last.id);
  await whoAmI(); // It brings the profile's level and board.
  return createGame(versusComputer(lastLevel(), lastBoard()));
}

/** @param {import("../common/types.js").OrdkampView} view */
async function open(view) {
  history.replaceState(null, "", `/ordkamp/${view.id}`);
  remember("ordkamp.last", view.id);
  const board = new Board(byId("board"), view.rules);
  // Yields after drawing the squares, so that a slow phone has no single long task.
  await new Promise((resolve) => setTimeout(resolve));
  byId("main").dataset.ready = "";
  new Game(view, board);
}

setUpMenu();
try {
  const view = await withRetries(findGame);
  if (view.game === "ordkamp") await open(view);
  else location.replace(`/${view.game}/${view.id}`);
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  showLoadError(error.status === 404 ? null : error.message);
}
