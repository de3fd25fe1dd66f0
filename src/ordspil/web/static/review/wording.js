/** What a review says, in plain Danish. */

import { RACK_SIZE } from "../common/constants.js";
import { FULL_RACK, listOf, numeral, plural } from "../common/danish.js";
import { nameOf, subject } from "../common/ordkamp-texts.js";

/** @import { Extra, Option, OrdkampView, Rated, Review, ReviewedTurn, Verdict } from "../common/types.js" */
/** @import { Player } from "./types.js" */

export const GRADES = {
  best: "Bedste træk",
  good: "Godt træk",
  fair: "Kunne være bedre",
  costly: "Dyrt træk",
};

/** Kept tiles that differ by fewer points than this are not worth a remark. */
const NOTICEABLE = 2;

/**
 * @param {Review} review
 * @param {OrdkampView} [view]
 * @returns {Player[]}
 */
export function playersOf(review, view) {
  return review.names.map((recorded, seat) => {
    const name = view ? nameOf(view, seat) : recorded || `Spiller ${seat + 1}`;
    return { name, subject: view ? subject(view, seat) : name };
  });
}

/**
 * How many points one move is worth less than another.
 * @param {Rated} move
 * @param {Rated} better
 */
export const shortfall = (move, better) => Math.round(better.worth - move.worth);

/** @param {Option} move */
export function moveName({ word, exchanged }) {
  return word || (exchanged ? `Byt ${plural(exchanged, "brik", "brikker")}` : "Pas");
}

/** @param {string} letters */
export const listLetters = (letters) =>
  listOf([...letters].map((each) => each.replace("?", "blank")));

/**
 * "Du lagde HUS og fik 12 point."
 * @param {ReviewedTurn} turn
 * @param {Player[]} players
 */
export function whatHappened({ seat, played, withdrawn, extras }, players) {
  const who = players[seat].subject;
  let what = `lagde ${played.word} og fik ${played.score} point`;
  if (withdrawn) what = `lagde ${played.word}, men måtte tage ordet tilbage`;
  if (!played.word) what = "meldte pas";
  if (played.exchanged) what = `byttede ${plural(played.exchanged, "brik", "brikker")}`;
  return [`${who} ${what}.`, ...extras.map((extra) => adjustment(extra, players))].join(" ");
}

/**
 * @param {Extra} extra
 * @param {Player[]} players
 */
export function adjustment({ seat, cause, letters, score }, players) {
  const why = {
    challenge: "for en udfordring",
    time: "på tiden",
    rack: letters ? `for ${listLetters(letters)}` : "for de sidste brikker",
  }[cause];
  const how = score < 0 ? "mistede" : "fik";
  return `${players[seat].subject} ${how} ${Math.abs(score)} point ${why}.`;
}

/**
 * That there is something better, but not what.
 * @param {Verdict} verdict
 */
export function teaser({ cost, missed_bingo, method }) {
  if (missed_bingo) return `Alle ${FULL_RACK} brikker kunne lægges på én gang. Kan du se hvordan?`;
  return `Der var et træk, som var ${about(method)}${cost} point mere værd. Kan du finde det?`;
}

/**
 * Why a suggestion is better or worse than the move that was played.
 * @param {Verdict} verdict
 * @param {number} index
 */
export function comparison({ options, played, method }, index) {
  const [move, other] = [options[index], options[played]];
  const gain = shortfall(other, move);
  const { word, score, tiles, kept } = move.option;
  const name = word || (move.option.exchanged ? "At bytte" : "At melde pas");
  if (gain === 0) return `${name} havde været lige så godt.`;
  const how = `${about(method)}${Math.abs(gain)} point ${gain > 0 ? "bedre" : "dårligere"}`;
  if (method !== "equity") return `Posen er tom. ${name} havde gjort slutresultatet ${how}.`;
  if (!word) {
    const keeping = kept ? `og beholde ${listLetters(kept)}` : "alle brikker";
    return `${name} ${keeping} havde været ${how} i længden.`;
  }

  const points = score - other.option.score;
  const rest = gain - points;
  const scoring = points
    ? `giver ${Math.abs(points)} point ${points > 0 ? "mere" : "mindre"}`
    : "giver lige så mange point";
  if (tiles.length === RACK_SIZE && points > 0)
    return `${name} bruger alle ${FULL_RACK} brikker og ${scoring}.`;
  if (points && Math.abs(rest) < NOTICEABLE) return `${name} ${scoring}.`;
  const joint = points * rest > 0 ? " og" : ", men";
  return `${name} ${scoring}${joint} efterlader ${rest > 0 ? "bedre" : "dårligere"} brikker til næste tur.`;
}

/**
 * How an attempt compares with the move that was played, when there is a better one still.
 * @param {Verdict} verdict
 * @param {Rated} attempt
 */
export function progress({ options, played }, attempt) {
  const gain = shortfall(options[played], attempt);
  const scored = `${attempt.option.word} giver ${attempt.option.score} point`;
  if (gain > 0)
    return `Bedre! ${scored}, men der er ${shortfall(attempt, options[0])} mere at hente.`;
  if (gain === 0) return `${scored} og er lige så godt som trækket i spillet.`;
  return `${scored}, men er alt i alt ${-gain} point dårligere end trækket i spillet.`;
}

/**
 * "Dig 212, Computer 180".
 * @param {number[]} totals
 * @param {Player[]} players
 */
export function standing(totals, players) {
  return players.map(({ name }, seat) => `${name} ${numeral(totals[seat])}`).join(", ");
}

/** @param {Verdict["method"]} method */
const about = (method) => (method === "endgame_estimate" ? "cirka " : "");
