/** A study as the page's address holds it: `?cgp=…&t=8H HUS,ABCDEFG&t=…&n=1`. */

/** @import { Line } from "../common/types.js" */

/**
 * @typedef {object} Study
 * @property {string} cgp The first position.
 * @property {{move: string, drawn: string}[]} turns
 * @property {number} shown How many of the turns have been made on the board.
 */

/**
 * @param {string} query
 * @returns {Study | null}
 */
export function studyIn(query) {
  const parameters = new URLSearchParams(query);
  const cgp = parameters.get("cgp");
  if (!cgp) return null;
  const turns = parameters.getAll("t").map((turn) => {
    const [move, drawn = ""] = turn.split(",");
    return { move, drawn };
  });
  const asked = Number(parameters.get("n") ?? turns.length);
  const fits = Number.isInteger(asked) && asked >= 0 && asked <= turns.length;
  return { cgp, turns, shown: fits ? asked : turns.length };
}

/**
 * What pasted text asks for. A link to this page brings its line along.
 * @param {string} text
 * @returns {Study}
 */
export function pastedStudy(text) {
  const query = text.match(/\/analyse(\?[^\s"<>#]+)/)?.[1] ?? "";
  return studyIn(query) ?? { cgp: text, turns: [], shown: 0 };
}

/**
 * The study of a line, with every tile that was drawn, so that it opens the same again.
 * @param {Line} line
 * @param {number} shown
 * @returns {Study}
 */
export function studyOf({ positions }, shown) {
  const turns = positions.flatMap(({ move, drawn }) =>
    move ? { move: move.notation, drawn } : [],
  );
  return { cgp: positions[0].cgp, turns, shown };
}

/** @param {Study} study */
export function addressOf({ cgp, turns, shown }) {
  const parameters = new URLSearchParams({ cgp });
  for (const { move, drawn } of turns) parameters.append("t", `${move},${drawn}`);
  if (shown < turns.length) parameters.set("n", String(shown));
  return `/analyse?${parameters}`;
}
