/** The sentences about missed moves. */

import { squareName } from "../board/index.js";
import { listOf, plural } from "../common/danish.js";

/** @import { CardTry, CardView, PracticeView } from "../common/types.js" */

const BETTER = 0.15;
const CLOSE = 0.6;

/**
 * "Overset træk 2 af 5".
 * @param {number} done
 * @param {number} due
 */
export const progress = (done, due) => `Overset træk ${done + 1} af ${done + due}`;

/** @param {number} days */
export const inDays = (days) => (days === 1 ? "i morgen" : `om ${days} dage`);

/** @param {CardView} card */
export function inTheGame({ played: { word, score, exchanged } }) {
  if (word) return `Du lagde ${word} for ${score} point.`;
  return exchanged ? `Du byttede ${plural(exchanged, "brik", "brikker")}.` : "Du meldte pas.";
}

/** @param {CardView} card */
export function task({ played, target }) {
  return target > played.score
    ? `Find et træk til ca. ${target} point.`
    : "Find et, der gemmer bedre brikker.";
}

/**
 * @param {CardView} card
 * @param {CardTry} attempt
 */
export function remark({ target }, { score, nearness }) {
  if (nearness === 1) return "Omtrent så godt som det bedste.";
  if (score >= target) return "Nok point, men det koster senere.";
  if (nearness >= CLOSE) return "Tæt på. Der er et endnu bedre.";
  return nearness >= BETTER ? "Bedre end i spillet. Prøv igen." : "Der er et klart bedre træk.";
}

/** @param {CardView} card */
function hint({ hint_letters }) {
  if (!hint_letters) return "Brug de markerede felter.";
  return `Brug ${[...hint_letters].map((letter) => letter.replace("?", "blank")).join(" ")}.`;
}

/**
 * The marked squares, for one who cannot see them.
 * @param {CardView} card
 */
export const hintInWords = (card) => `Felterne er ${listOf(card.hint_squares.map(squareName))}.`;

/**
 * What has just happened, and then what matters most. Each must fit one line of a small phone.
 * @param {CardView} card
 * @param {boolean} [afterHint] Whether a hint was the last step.
 * @returns {[string, string]}
 */
export function situation(card, afterHint = false) {
  const { answer, outcome, tries, hints } = card;
  const last = tries.at(-1);
  if (answer) {
    const isOwn = last && outcome !== "shown";
    return [isOwn ? `Du fandt ${last.words[0]}.` : `Svaret var ${answer.word}.`, future(card)];
  }
  if (hints > 0 && (afterHint || !last)) return [hint(card), task(card)];
  if (!last) return [inTheGame(card), task(card)];
  return [`${last.words[0]} gav ${last.score} point.`, remark(card, last)];
}

/** @param {CardView} card */
export function future({ back_in_days }) {
  return back_in_days ? `Trækket kommer igen ${inDays(back_in_days)}.` : "Det træk kan du nu.";
}

/**
 * A heading and a sentence for the page "Øv dig".
 * @param {PracticeView} practice
 * @returns {[string, string]}
 */
export function standing({ due, back_in_days, found, games_searched, games_waiting }) {
  if (due > 0) {
    return [
      `${plural(due, "træk", "træk")} venter på dig`,
      "Her var der et bedre træk, end du lagde. Kan du finde det nu?",
    ];
  }
  if (games_waiting > 0)
    return ["Vi ser dine spil igennem", "Det tager et øjeblik for hvert spil."];
  if (back_in_days) return ["Færdig for i dag", `Der er træk at øve igen ${inDays(back_in_days)}.`];
  if (found > 0) return ["Du har fundet dem alle", "Der kommer nye, når du har spillet igen."];
  if (games_searched > 0) {
    return ["Ingen oversete træk", "Vi fandt ikke noget at øve i dine seneste spil."];
  }
  return [
    "Lær af dine egne spil",
    "Spil et spil Ordkamp færdigt. Så finder vi de gode træk, du overså, og du får en chance til.",
  ];
}
