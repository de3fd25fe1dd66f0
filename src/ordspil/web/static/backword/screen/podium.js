/** The end of a game on the screen: the podium, and the evening's best moments. */

import { listOf, numeral, playerName, plural } from "../../common/danish.js";
import { byId, el, fill, icon } from "../../common/dom.js";
import { mark, paint } from "../marks.js";
import { bestMoments } from "./moments.js";
import { nameTag } from "./name-tag.js";

/** @import { BackwordView } from "../../common/types.js" */

const CONFETTI = 60;

/**
 * @param {BackwordView} view
 * @param {BackwordView[]} earlier The evening's other games.
 */
export function drawPodium(view, earlier) {
  const { players, winners } = view;
  const games = [...earlier, view];
  const names = winners.map((seat) => playerName(players, seat));
  byId("winner").textContent = `${listOf(names)} ${names.length > 1 ? "deler sejren" : "vandt"}!`;
  const ranked = [...players.keys()].sort((a, b) => players[b].score - players[a].score);
  fill(
    byId("podium"),
    ranked.map((seat, order) => place(view, seat, order, games)),
  );
  byId("moments-title").textContent = `${earlier.length ? "Aftenens" : "Spillets"} højdepunkter`;
  fill(byId("moments"), bestMoments(games).map(momentCard));
  fill(
    byId("confetti"),
    Array.from({ length: CONFETTI }, (_, n) => confetto(players[n % players.length])),
  );
  byId("end").classList.add("ready");
}

/**
 * @param {BackwordView} view
 * @param {number} seat
 * @param {number} order From 0 for the best. The others stand to its left and right by turns.
 * @param {BackwordView[]} games
 */
function place({ players }, seat, order, games) {
  const player = players[seat];
  const rank = 1 + players.filter(({ score }) => score > player.score).length;
  // Seats close up when someone leaves, but colours stay.
  const wins = games.filter((game) =>
    game.winners.some((winner) => game.players[winner].colour === player.colour),
  ).length;
  const step = el(
    "div",
    { class: "step" },
    el("strong", {}, rank === 1 ? icon("trophy") : `${rank}.`),
    el("span", {}, `${numeral(player.score)} point`),
    games.length > 1 && wins > 0 && el("small", {}, `${plural(wins, "sejr", "sejre")} i aften`),
  );
  const name = nameTag(playerName(players, seat));
  const item = paint(el("li", { "data-seat": seat }, mark(player), name, step), player);
  item.classList.toggle("first", rank === 1);
  item.style.order = String(order % 2 ? -order : order);
  item.style.setProperty("--rank", String(rank));
  return item;
}

/**
 * @param {import("./moments.js").Moment} moment
 * @param {number} order
 */
function momentCard({ title, word, text, players, seat }, order) {
  const who = el("span", {}, el("b", {}, playerName(players, seat)), ` ${text}`);
  const words = el("div", {}, el("h3", {}, title), el("strong", {}, word), who);
  const item = el("li", {}, mark(players[seat]), words);
  item.style.setProperty("--order", String(order));
  return paint(item, players[seat]);
}

/** @param {import("../marks.js").Player} player */
function confetto(player) {
  const piece = paint(el("i"), player);
  for (const name of ["--x", "--wait", "--spin"]) {
    piece.style.setProperty(name, String(Math.random()));
  }
  return piece;
}
