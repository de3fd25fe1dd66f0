/** What happens at the table, in Danish sentences. */

import { plural } from "../common/danish.js";

/** @import { BackwordEvent, BackwordScored } from "../common/types.js" */
/** @import { DrawContext, Word } from "./types.js" */
/** @import { Names } from "./names.js" */

/** @type {Record<BackwordScored["verdict"], string>} */
export const VERDICTS = {
  listed: "",
  agreed: "Står ikke i ordlisten, men alle ord tæller.",
  accepted: "Står ikke i ordlisten, men blev godkendt.",
  misspelt: "Står ikke i ordlisten og tæller som stavefejl.",
};

/**
 * "6 bogstaver, ender på E N".
 * @param {Pick<Word, "length" | "turned">} word
 * @param {string} direction
 */
export function describeCards({ length, turned }, direction) {
  const verb = direction === "forward" ? "begynder med" : "ender på";
  return `${length} bogstaver, ${verb} ${[...turned].join(" ")}`;
}

/**
 * How a revealed word ended.
 * @param {Word} word
 * @param {Names} names
 */
export function describeOutcome({ guesses, revealed }, names) {
  const last = guesses.at(-1);
  if (last?.right) return `${names.subject(last.seat)} gættede ordet!`;
  return revealed?.outcome === "no_tokens" ? "Alle gæt er brugt" : "Ingen gættede ordet";
}

/**
 * @param {number[]} winners Several only when the last round leaves the leaders level.
 * @param {Names} names
 */
export function describeWin(winners, names) {
  if (winners.length > 1) return `Uafgjort mellem ${names.object(...winners)}`;
  return `${names.subject(winners[0])} vandt!`;
}

/**
 * Who got what for a word, and why.
 * @param {BackwordScored} score
 */
export function shares({ maker, maker_points, guesser, guesser_points, verdict, word }) {
  let reason = `${plural(maker_points, "vendt kort", "vendte kort")}`;
  if (verdict === "misspelt") reason = `stavefejl på ${word.length} kort`;
  else if (guesser === null) reason = `alle ${word.length} kort`;
  const makers = { seat: maker, points: maker_points, reason };
  if (guesser === null) return [makers];
  const hidden = plural(guesser_points, "skjult kort", "skjulte kort");
  return [{ seat: guesser, points: guesser_points, reason: hidden }, makers];
}

/**
 * An event as a screen reader says it.
 * @param {BackwordEvent} event
 * @param {DrawContext} context
 * @returns {string}
 */
export function narrate(event, { names, shown, view }) {
  switch (event.type) {
    case "deal":
      return `Runde ${event.round}. Der er givet nye kort.`;
    case "lay":
      return `${names.subject(event.seat)} har lagt et ord på ${event.length} bogstaver.`;
    case "turn":
      return `${names.word(event.maker)}: ${describeCards(event, view.options.direction)}.`;
    case "guess": {
      const word = event.masked ? "et groft ord" : event.word;
      return `${names.subject(event.seat)} gætter på ${word}. ${event.right ? "Rigtigt!" : "Forkert."}`;
    }
    case "timeout":
      return "Tiden er gået.";
    case "reveal":
      return `Ordet var ${event.word}.`;
    case "poll":
      return "Ordet står ikke i ordlisten, så der skal stemmes.";
    case "vote":
      return `${names.subject(event.seat)} ${event.accept ? "godkender" : "afviser"} ordet.`;
    case "score": {
      const sentences = shares(event).map(({ seat, points }) => {
        const change = `${points < 0 ? "mister" : "får"} ${Math.abs(points)} point`;
        return `${names.subject(seat)} ${change} og har nu ${shown.scores[seat]}.`;
      });
      return [VERDICTS[event.verdict], ...sentences].join(" ").trim();
    }
    case "drop":
      // Their name went with them.
      if (view.players[event.seat].left) return "En spiller er gået. Computeren overtager pladsen.";
      return `Computeren spiller nu for ${names.object(event.seat)}.`;
    case "rejoin":
      return `${names.subject(event.seat)} er tilbage.`;
    case "end":
      if (view.winners.length > 1) return `${describeWin(view.winners, names)}.`;
      return `${names.subject(event.seat)} vandt spillet!`;
  }
}
