/** The players: their progress to the target, their tokens, and whom the table waits for. */

import { TOKENS } from "../common/constants.js";
import { levelName } from "../common/danish.js";
import { byId, el, fill, icon, spoken } from "../common/dom.js";
import { countTo } from "../common/motion.js";
import { mark, paint } from "./marks.js";
import { typists } from "./pace.js";
import { tokensLeft } from "./shown-game.js";

/** @import { DrawContext } from "./types.js" */

const list = byId("seats");
/** @type {ReturnType<typeof newSeat>[]} */
const seats = [];

/** @param {number} target */
function newSeat(target) {
  const name = el("span", { class: "seat-name" });
  const score = el("span", { class: "seat-points" });
  const goal = el("span", { class: "seat-target", "aria-hidden": true }, `/${target}`);
  const note = el("span", { class: "seat-note" });
  const doing = el("span", { class: "seat-doing" });
  const item = el(
    "li",
    { class: "seat" },
    name,
    el("span", { class: "seat-score" }, score, goal, spoken(` af ${target} point.`)),
    el("span", { class: "seat-race" }),
    doing,
    note,
  );
  list.append(item);
  return { item, name, score, note, doing };
}

/** @param {DrawContext} context */
export function drawSeats(context) {
  const { view, shown, names, current } = context;
  list.dataset.count = String(view.players.length);
  for (const [seat, player] of view.players.entries()) {
    seats[seat] ??= newSeat(view.target);
    const { item, name, score, note, doing } = seats[seat];
    const awaited = current && view.waiting_for.includes(seat);
    name.title = names.label(seat);
    if (name.textContent !== name.title) fill(name, mark(player), name.title);
    paint(item, player).classList.toggle("own", player.here);
    countTo(score, shown.scores[seat]);
    item.style.setProperty("--race", String(shown.scores[seat] / view.target));
    item.classList.toggle("awaited", awaited);
    item.classList.toggle("winner", shown.winner !== null && view.winners.includes(seat));
    fill(doing, activity(seat, context), awaited && spoken(" Bordet venter."));
    const absence = shown.winner === null ? absenceOf(player) : "";
    const isTyping = current && !player.here && typists(context).includes(seat);
    const badge = absence || (isTyping && "Skriver …");
    fill(note, badge && el("span", { class: "badge" }, badge));
  }
}

/** @param {import("../common/types.js").SeatView} player */
function absenceOf({ left, stand_in, invited_back, away }) {
  if (left) return "Gået";
  if (invited_back) return "Inviteret";
  if (stand_in) return "Afløst";
  return away ? "Væk" : "";
}

/**
 * @param {number} seat
 * @param {DrawContext} context
 */
function activity(seat, { shown: { word, lengths, winner }, view }) {
  const { character } = view.players[seat];
  const levelLabel = character ? levelName(character.level) : "";
  if (winner !== null)
    return view.winners.includes(seat) ? [icon("trophy"), "Vandt"] : [levelLabel];
  if (!word && lengths[seat]) return [icon("check"), `${lengths[seat]} kort`];
  if (!word) return [levelLabel || el("span", { class: "thinking" })];
  if (word.maker === seat) return [icon("cards"), "Ordet"];
  const left = tokensLeft(word, seat);
  const token = (/** @type {number} */ n) => el("i", { class: n < left ? "token" : "token spent" });
  return [...Array.from({ length: TOKENS }, (_, n) => token(n)), spoken(`${left} gæt tilbage.`)];
}
