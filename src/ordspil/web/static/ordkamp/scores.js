/** The scoreboard and the tab's title: who plays, their points, and whose turn it is. */

import { levelName } from "../common/danish.js";
import { byId, el, fill } from "../common/dom.js";
import { animate, countTo, pause } from "../common/motion.js";
import { nameOf, verdict } from "../common/ordkamp-texts.js";
import { portrait } from "../common/portrait.js";
import { waitingFor, whoseTurn } from "./wording.js";

/** @import { OrdkampView } from "../common/types.js" */

/** The score that each seat's card is counting towards. */
const targets = [0, 0];

/**
 * @param {OrdkampView} view
 * @param {number[]} delays By seat: how long its points wait for its tiles to land.
 */
export function showScores(view, delays) {
  for (const [seat, player] of view.players.entries()) {
    const card = byId(`player-${seat}`);
    const [name, note, score] = card.children;
    const toMove = view.status === "playing" && view.to_move === seat;
    card.classList.toggle(
      "active",
      toMove || (view.status === "over" && view.winners.includes(seat)),
    );
    fill(name, nameOf(view, seat));
    if (player.character && !card.querySelector(".portrait"))
      card.append(portrait(player.character));
    fill(
      note,
      noteOf(view, seat),
      toMove && player.kind === "computer" && el("span", { class: "thinking" }),
    );
    if (score.textContent === "") score.textContent = String(player.score);
    else if (targets[seat] !== player.score) {
      pause(delays[seat] ?? 0).then(() => {
        countTo(score, targets[seat]);
        animate(score, [{}, { transform: "scale(1.18)" }, {}], { duration: 600 });
      });
    }
    targets[seat] = player.score;
  }
  fill(byId("bag-count"), view.bag);
  document.title = `${headline(view)} · Ordkamp`;
}

/**
 * @param {OrdkampView} view
 * @param {number} seat
 */
function noteOf(view, seat) {
  const { kind, character, here, away, left, challenged, declined } = view.players[seat];
  if (character) return levelName(character.level);
  if (declined) return "Nej tak";
  if (kind === "open") return challenged ? "Udfordret" : "Inviteret";
  if (view.status === "over")
    return view.winners.length === 1 && view.winners[0] === seat && "Vinder";
  if (left) return "Er gået";
  if (!here) return away ? "Offline" : "Online";
  return view.status === "playing" && view.to_move === seat && "Din tur";
}

/** @param {OrdkampView} view */
function headline(view) {
  if (view.status === "waiting") return waitingFor(view);
  return view.status === "over" ? verdict(view) : whoseTurn(view);
}
