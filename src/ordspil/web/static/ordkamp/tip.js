/** Why a tip is good, in a line that fits under the board. */

import { FULL_RACK, inWords } from "../common/danish.js";

/**
 * @param {import("../common/types.js").OrdkampMerit} merit
 * @param {import("../common/types.js").Ruleset} rules
 */
export function meritText({ kind, letter, times }, rules) {
  const tile = letter === "?" ? "den blanke brik" : `dit ${letter}`;
  const multiplied = times === 2 ? "dobbelt" : `${inWords(times)} gange`;
  return {
    bingo: `Alle ${FULL_RACK} brikker giver ${rules.bingo_bonus} i bonus.`,
    goes_out: "Du slipper af med alle dine brikker.",
    keeps: `Du gemmer ${tile} til senere.`,
    sheds: `Du slipper af med ${tile}.`,
    leave: "Du beholder en god blanding.",
    word_bonus: `Ordet tæller ${multiplied} her.`,
    letter_bonus: `Dit ${letter} tæller ${multiplied} her.`,
    words: `Du danner ${inWords(times)} ord på én gang.`,
    score: "Flere point kan Tip ikke finde.",
  }[kind];
}
