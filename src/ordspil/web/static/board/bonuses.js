/** What the bonus squares are called, and what they do. board.css has their labels. */

/** @type {Record<string, string>} */
const TIMES = { 2: "dobbelt", 3: "tredobbelt", 4: "firedobbelt" };

/**
 * "dobbelt ord", or "" for a plain square.
 * @param {string} bonus Such as "2O" or "3B".
 */
export const bonusName = (bonus) =>
  bonus && `${TIMES[bonus[0]]} ${bonus[1] === "O" ? "ord" : "bogstav"}`;

/**
 * "Ordet tæller dobbelt her.", or "" for a plain square.
 * @param {string} bonus
 */
export const bonusHelp = (bonus) =>
  bonus && `${bonus[1] === "O" ? "Ordet" : "Brikken"} tæller ${TIMES[bonus[0]]} her.`;
