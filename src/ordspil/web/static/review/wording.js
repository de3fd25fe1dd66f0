/** What a review says, in plain Danish. */

import { FULL_RACK, numeral, plural, possessive } from "../common/danish.js";
import { isYou, nameOf, subject } from "../common/ordkamp-texts.js";
import {
  listLetters,
  openSquare,
  percent,
  reasonBetween,
  sumOf,
  whyBetter,
} from "../common/reasons.js";
import { answerOf, isExact, usesAllTiles } from "./verdicts.js";

/** @import { Extra, Option, OrdkampView, Rated, Review, ReviewedTurn, Verdict } from "../common/types.js" */
/** @import { Player } from "./types.js" */

export const GRADES = {
  best: "Bedste træk",
  good: "Godt træk",
  fair: "Kunne være bedre",
  costly: "Dyrt træk",
};

/** Short enough for one line of a list. */
const LESSONS = {
  points: "Der var flere point at få",
  kept: "Bedre brikker kunne gemmes",
  opening: "Et bonusfelt stod åbent",
  defence: "Modstanderen fik let spil",
  outlook: "Et andet træk rakte længere",
  goes_out: "Spillet kunne afsluttes",
  ending: "Der var en bedre slutning",
  equal: "Der var et lige så godt træk",
};
const PLAYED = "Trækket i spillet";

/**
 * @param {Review} review
 * @param {OrdkampView} [view]
 * @returns {Player[]}
 */
export function playersOf(review, view) {
  return review.names.map((recorded, seat) => {
    const name = view ? nameOf(view, seat) : recorded || `Spiller ${seat + 1}`;
    const whose = view && isYou(view, seat) ? "Din" : possessive(name);
    return { name, subject: view ? subject(view, seat) : name, whose };
  });
}

/** @param {Option} move */
export function moveName({ word, exchanged }) {
  return word || (exchanged ? `Byt ${plural(exchanged, "brik", "brikker")}` : "Pas");
}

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
 * What there is to find, but not the move.
 * @param {Verdict} verdict
 */
export function teaser({ options, reasons, missed_bingo }) {
  if (missed_bingo) return `Alle ${FULL_RACK} brikker kunne lægges på én gang. Kan du se hvordan?`;
  const [reason, { option }] = [reasons[0], options[0]];
  if (option.exchanged) return "Her var det bedst at bytte. Hvilke brikker ville du af med?";
  if (!reason || !option.word) return "Der var noget bedre at gøre. Kan du se hvad?";
  if (reason.kind === "opening")
    return `Trækket lod ${openSquare(reason)} stå åbent. Kan du finde et bedre?`;
  return `${whyBetter(reason, option, "Et andet træk")} Kan du finde det?`;
}

/**
 * The teaser as a heading, which stays in sight while the reader tries.
 * @param {Verdict} verdict
 */
export function goal({ options, missed_bingo }) {
  if (missed_bingo) return `Læg alle ${FULL_RACK} brikker`;
  return options[0].option.exchanged ? "Find det bedste bytte" : "Find et bedre træk";
}

/**
 * The teaser in a few words.
 * @param {Verdict} verdict
 */
export function lesson({ options, reasons, missed_bingo }) {
  if (missed_bingo) return `Alle ${FULL_RACK} brikker kunne lægges`;
  if (options[0].option.exchanged) return "Det var bedst at bytte";
  return LESSONS[reasons[0]?.kind ?? "equal"];
}

/**
 * Why an option is better or worse than the move that was played.
 * @param {Verdict} verdict
 * @param {number} index
 */
export function comparison({ options, reasons, played }, index) {
  const reason = reasons[index];
  if (!reason) return "";
  if (index < played) return whyBetter(reason, options[index].option);
  return whyBetter(reason, options[played].option, PLAYED);
}

/**
 * The figures behind a comparison.
 * @param {Verdict} verdict
 * @param {number} index
 */
export function workings(verdict, index) {
  const { options, reasons, played } = verdict;
  const reason = reasons[index];
  if (!reason) return "";
  const exact = isExact(verdict);
  const [better, worse] = [Math.min(index, played), Math.max(index, played)].map((at) =>
    percent(options[at].win_chance, exact),
  );
  const chances = `Vinderchance: ${exact ? "" : "cirka "}${better} mod ${worse}.`;
  return [sumOf(reason, exact), better !== worse && chances].filter(Boolean).join(" ");
}

/**
 * How an attempt compares with the move that was played, and what the answer has that it lacks.
 * @param {Verdict} verdict
 * @param {Rated} attempt
 */
export function feedback(verdict, attempt) {
  const { options, played, missed_bingo } = verdict;
  const { word, score } = attempt.option;
  const scored = word ? `${word} giver ${score} point.` : "";
  const gain = Math.round(attempt.worth - options[played].worth);
  if (gain < 0) {
    const why = whyBetter(reasonBetween(options[played], attempt), options[played].option, PLAYED);
    return `${scored} ${why}`.trim();
  }
  const answer = options[answerOf(verdict)];
  let hint = whyBetter(reasonBetween(options[0], attempt), options[0].option, "Det bedste træk");
  if (missed_bingo) hint = `Med alle ${FULL_RACK} brikker kan du få ${answer.option.score}.`;
  else if (answer.option.exchanged)
    hint = word ? "Men det er bedre at bytte." : "Der er et endnu bedre bytte.";
  const how = gain > 0 ? "Bedre!" : "Omtrent som i spillet.";
  return [how, scored, hint].filter(Boolean).join(" ");
}

/**
 * For an attempt that solves the turn.
 * @param {Verdict} verdict Without the attempt.
 * @param {Rated} attempt
 */
export function praise({ options: [best] }, attempt) {
  const { option } = attempt;
  const all = usesAllTiles(option) ? `bruger alle ${FULL_RACK} brikker og ` : "";
  const scored = option.word && `${option.word} ${all}giver ${option.score} point.`;
  const lead = Math.round(attempt.worth - best.worth);
  let rank = lead === 0 ? "Det er lige så godt som det bedste." : "";
  if (lead > 0) rank = "Det er endda bedre end vores forslag.";
  if (attempt === best) rank = "Det er det bedste træk.";
  return ["Flot fundet!", scored, rank].filter(Boolean).join(" ");
}

/**
 * "Anna vandt", for a record whose players the reader is neither of.
 * @param {Review} review
 * @param {Player[]} players
 */
export function result({ outcome }, players) {
  if (outcome.kind === "unfinished") return "Ikke spillet færdigt";
  return outcome.winner === null ? "Uafgjort" : `${players[outcome.winner].subject} vandt`;
}

/**
 * What ended the game early, or "".
 * @param {Review} review
 * @param {Player[]} players
 */
export function earlyEnd({ outcome: { kind, seat } }, players) {
  if (kind === "unfinished") return "Filen slutter, før spillet er forbi.";
  if (seat === null) return "";
  return `${players[seat].subject} ${kind === "resigned" ? "gav op" : "forlod spillet"}.`;
}

/**
 * "Dig 212, Computer 180".
 * @param {number[]} totals
 * @param {Player[]} players
 */
export function standing(totals, players) {
  return players.map(({ name }, seat) => `${name} ${numeral(totals[seat])}`).join(", ");
}
