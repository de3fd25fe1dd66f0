/** The best moments of some games, told from their events. */

import { plural } from "../../common/danish.js";
import { applyEvent, beforeFirstEvent } from "../shown-game.js";

/** @import { BackwordScored, BackwordView, SeatView } from "../../common/types.js" */
/** @import { Word } from "../types.js" */
/** @typedef {Pick<BackwordView, "players" | "events">} Game */
/** @typedef {Word & {score: BackwordScored, players: SeatView[]}} Settled */

/**
 * @typedef {object} Moment
 * @property {string} title
 * @property {string} word
 * @property {string} text
 * @property {SeatView[]} players Of the game in which it happened.
 * @property {number} seat
 */

/** @type {((word: Settled) => (Omit<Moment, "players"> & {merit: number}) | false)[]} */
const KINDS = [
  ({ score: { word, guesser, guesser_points }, turned }) =>
    guesser !== null && {
      title: "Skarpeste gæt",
      word,
      seat: guesser,
      text: `ramte efter ${plural(turned.length, "vendt kort", "vendte kort")}`,
      merit: guesser_points,
    },
  ({ score: { word, maker, maker_points, verdict }, guesses }) =>
    verdict !== "misspelt" && {
      title: "Sværeste ord",
      word,
      seat: maker,
      text: `fik ${maker_points} point`,
      merit: 100 * maker_points + guesses.length,
    },
  nearestMiss,
  ({ score: { word, maker, verdict } }) =>
    verdict !== "listed" && {
      title: "Frækkeste påfund",
      word,
      seat: maker,
      text: verdict === "misspelt" ? "blev afvist" : "slap af sted med det",
      merit: word.length,
    },
];

/**
 * The best of each kind that there is. Of two that are as good, the later.
 * @param {Game[]} games
 * @returns {Moment[]}
 */
export function bestMoments(games) {
  const words = games.flatMap(settledWords).reverse();
  return KINDS.flatMap((kind) =>
    words
      .flatMap((word) => {
        const moment = kind(word);
        return moment ? [{ ...moment, players: word.players }] : [];
      })
      .sort((a, b) => b.merit - a.merit)
      .slice(0, 1),
  );
}

/**
 * A wrong guess with a single letter amiss.
 * @param {Settled} word
 */
function nearestMiss({ score: { word }, guesses }) {
  const isNear = (/** @type {string} */ guess) =>
    [...guess].filter((letter, place) => letter !== word[place]).length === 1;
  const near = guesses.find((guess) => isNear(guess.word));
  if (!near) return false;
  const text = `var ét bogstav fra ${word}`;
  return { title: "Tættest på", word: near.word, seat: near.seat, text, merit: word.length };
}

/**
 * @param {Game} game
 * @returns {Settled[]}
 */
function settledWords({ players, events }) {
  const shown = beforeFirstEvent(players.length);
  return events.flatMap((event) => {
    applyEvent(shown, event);
    return event.type === "score" && shown.word ? [{ ...shown.word, score: event, players }] : [];
  });
}
