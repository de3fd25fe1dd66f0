import { reasonBetween } from "#static/common/reasons.js";

/** A move that is worth its score and `leave`. With no word, it is an exchange. */
export function rated(word, score, leave = 0) {
  const option = { word, score, tiles: [...word], kept: "", exchanged: word ? 0 : 5 };
  return { option, leave, worth: score + leave, win_chance: 0.5 + (score + leave) / 400 };
}

/** The last of the options was played. */
export function verdictOf(options, more = {}) {
  const played = options.length - 1;
  const reasons = options.map((move, index) =>
    index === played ? null : reasonBetween(move, options[played]),
  );
  return { options, played, reasons, method: "simulation", missed_bingo: false, ...more };
}
