/** The result of a game, how the last tiles changed it, and what to play next. */

import { startRematch } from "../common/create-game.js";
import { signed } from "../common/danish.js";
import { dialogActions, openDialog } from "../common/dialog.js";
import { button, el, icon, tile } from "../common/dom.js";
import { animate } from "../common/motion.js";
import { nextGameLink } from "../common/next-game.js";
import { describe, nameOf, verdict } from "../common/ordkamp-texts.js";
import { suggestion } from "../common/suggestion.js";
import { openNewGame, startOrdkamp, versusComputer } from "./new-game.js";

/** @import { OrdkampOpenEnding, OrdkampView } from "../common/types.js" */
/** @import { Child } from "../common/dom.js" */

/** @param {OrdkampView} view */
export function showEnding(view) {
  const end = view.events.find((event) => event.type === "end");
  if (!end) return;
  const next = suggestion(view, (level) => startOrdkamp(versusComputer(level, view.options)));
  const people = view.seats.length > 1 ? "here" : "friend";
  openDialog({
    title: verdict(view),
    kind: "ending",
    content: () => [
      banner(view),
      el("p", { class: "muted" }, describe(view, end)),
      finalScores(view, end),
      next,
      dialogActions(
        view.players.every(({ left }) => !left) &&
          button("Omkamp", () => startRematch(view), "primary"),
        button("Nyt spil", () => openNewGame(next ? "computer" : people)),
        nextGameLink(),
      ),
      el(
        "a",
        { class: "button quiet", href: `/gennemgang/${view.id}` },
        icon("chart"),
        "Gennemgang af spillet",
      ),
    ],
  });
}

/**
 * The outcome, spelt in tiles.
 * @param {OrdkampView} view
 */
function banner({ winners, players, rules }) {
  const won = winners.length === 1 && players[winners[0]].here;
  const word = winners.length === 1 ? (won ? "HURRA" : "ØV") : "LIGE";
  const tiles = [...word].map((letter, index) => {
    const piece = tile(letter, rules.points[letter]);
    piece.classList.toggle("marked", won);
    const above = { opacity: 0, transform: "translateY(-70%) rotate(-14deg) scale(1.3)" };
    animate(piece, [above, {}], { duration: 420, delay: 150 + 90 * index });
    return piece;
  });
  return el("div", { class: "tiles banner", "aria-hidden": true }, tiles);
}

/**
 * @param {OrdkampView} view
 * @param {OrdkampOpenEnding} end
 */
function finalScores(view, { racks, adjustments, cause, tips }) {
  const seats = [...view.players.keys()];
  const score = (/** @type {number} */ seat) => view.players[seat].score;
  /** @type {(heading: string, cell: (seat: number) => Child | Child[]) => HTMLElement} */
  const row = (heading, cell) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, heading),
      seats.map((seat) => el("td", {}, cell(seat))),
    );
  /** @param {number} seat */
  const leftOver = (seat) =>
    racks[seat]
      ? el(
          "span",
          { class: "tiles" },
          [...racks[seat]].map((letter) => tile(letter, view.rules.points[letter])),
        )
      : "Ingen";
  /** @param {number} seat */
  function bestWord(seat) {
    const plays = view.events
      .filter((event) => event.type === "play")
      .filter((play) => play.seat === seat && !play.tipped);
    const [best] = plays.sort((a, b) => b.score - a.score);
    return best ? `${best.words[0].word} (${best.score})` : "–";
  }
  const counted = cause === "out" || cause === "wordless";
  const names = seats.map((seat) => el("th", { scope: "col" }, nameOf(view, seat)));
  return el(
    "table",
    { class: "final-scores" },
    el("thead", {}, el("tr", {}, el("td"), names)),
    el(
      "tbody",
      {},
      row("Bedste ord", bestWord),
      tips.some(Boolean) &&
        row("Tip brugt", (seat) => (view.players[seat].character ? "–" : tips[seat])),
      counted && [
        row("Point for ord", (seat) => score(seat) - adjustments[seat]),
        row("Brikker tilbage", leftOver),
        row("Plus og minus", (seat) => signed(adjustments[seat])),
      ],
    ),
    el("tfoot", {}, row("I alt", score)),
  );
}
