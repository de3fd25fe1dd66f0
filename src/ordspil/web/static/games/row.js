/** One game in a list: against whom, how it stands, and where it leads. */

import { button, el, icon } from "../common/dom.js";
import { emblem, GAMES } from "../common/games.js";
import { opponents, outcome, score, turn } from "../common/summary-texts.js";

/** @import { ListedGame } from "../common/types.js" */

/** @type {[Intl.RelativeTimeFormatUnit, number, number][]} A unit, its seconds, and how many of it are shown at most. */
const UNITS = [
  ["minute", 60, 60],
  ["hour", 3600, 24],
  ["day", 86_400, 7],
];

/**
 * @param {ListedGame} game
 * @param {(game: ListedGame) => void} onDelete
 */
export function gameRow(game, onDelete) {
  const name = `${GAMES[game.game].name} ${opponents(game)}`;
  const [standing, tone] = game.status === "over" ? outcome(game) : turn(game);
  const remove = button(icon("trash"), () => onDelete(game), "quiet round");
  remove.ariaLabel = `Slet ${name}`;
  remove.title = "Slet spillet";
  const review = { href: `/gennemgang/${game.id}`, "aria-label": `Gennemgang af ${name}` };
  return el(
    "li",
    { class: `game-row ${tone}`, "data-id": game.id },
    emblem(game.game),
    el("a", { class: "game-name", href: `/${game.game}/${game.id}` }, name),
    el(
      "p",
      { class: "standing" },
      el("strong", {}, tone === "won" && icon("trophy"), standing),
      game.status !== "waiting" && el("span", { class: "game-score" }, score(game)),
    ),
    el(
      "p",
      { class: "game-foot" },
      el("time", { datetime: game.updated }, ago(game.updated)),
      game.status === "over" && game.game === "ordkamp" && el("a", review, "Gennemgang"),
    ),
    remove,
  );
}

/** Brings the "for 5 minutter siden" of every row up to date. */
export function refreshTimes() {
  for (const time of document.querySelectorAll("time")) time.textContent = ago(time.dateTime);
}

/** @param {string} time */
function ago(time) {
  const then = new Date(time);
  const seconds = (Date.now() - then.getTime()) / 1000;
  if (seconds < 60) return "lige nu";
  const [unit, length] = UNITS.find(([, length, most]) => seconds < length * most) ?? [];
  if (!unit || !length) return then.toLocaleDateString("da", { dateStyle: "medium" });
  return new Intl.RelativeTimeFormat("da").format(-Math.floor(seconds / length), unit);
}
