/** Opens the game in the address, or else one that is under way, or else a new one. */

import { Board } from "../board/index.js";
import { ApiError, get, withRetries } from "../common/api.js";
import { createGame } from "../common/create-game.js";
import { byId } from "../common/dom.js";
import { goToInvitation } from "../common/invitation.js";
import { whoAmI } from "../common/me.js";
import { recall, remember } from "../common/storage.js";
import { Game } from "./game.js";
import { setUpMenu } from "./menu.js";
import { openNewGame, versusComputer } from "./new-game.js";
import { showLoadError, showNoGame } from "./notice.js";
import { gamesToOpen } from "./opening.js";

const GAMES_CONSIDERED = 50;

/**
 * Null if this browser has no seat in it.
 * @param {string} id
 */
async function load(id) {
  try {
    return await withRetries(() => get("/api/games/{game_id}", { game_id: id }));
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return null;
    throw error;
  }
}

async function findGame() {
  const [{ turns }, { games }] = await withRetries(() =>
    Promise.all([
      get("/api/me/inbox"),
      get("/api/games", { game: "ordkamp", over: false, limit: GAMES_CONSIDERED }),
    ]),
  );
  for (const id of gamesToOpen(turns, games, recall("ordkamp.last", ""))) {
    const view = await load(id);
    if (view) return view;
  }
  await whoAmI(); // It brings the profile's level and board.
  return createGame(versusComputer());
}

/** @param {import("../common/types.js").View} view */
async function open(view) {
  if (view.game !== "ordkamp") return location.replace(`/${view.game}/${view.id}`);
  history.replaceState(null, "", `/ordkamp/${view.id}`);
  remember("ordkamp.last", view.id);
  const board = new Board(byId("board"), view.rules);
  // Yields after drawing the squares, so that a slow phone has no single long task.
  await new Promise((resolve) => setTimeout(resolve));
  byId("main").dataset.ready = "";
  new Game(view, board);
}

/** @param {string} id */
async function openNamed(id) {
  const view = await load(id);
  if (view) await open(view);
  else if (!(await goToInvitation(id))) showLoadError(null);
}

setUpMenu();
try {
  const named = location.pathname.match(/^\/ordkamp\/([^/]+)/)?.[1];
  const newGame = new URLSearchParams(location.search).get("nyt");
  if (named) await openNamed(named);
  else if (newGame !== null) {
    showNoGame();
    await whoAmI();
    openNewGame(newGame === "ven" ? "friend" : "computer");
  } else await open(await findGame());
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  showLoadError(error.message);
}
