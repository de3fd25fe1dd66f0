/** A table's options in words. */

/** @param {import("./types.js").OrdkampOptions} options */
export function describeOrdkampOptions({ hints, board }) {
  const tip = `Tip er slået ${hints ? "til" : "fra"}`;
  return board === "random" ? ["Tilfældigt bræt", tip] : [tip];
}

/** @param {import("./types.js").BackwordOptions} options */
export function describeBackwordOptions({
  hand_size,
  direction,
  spelling_help,
  any_word,
  seconds,
}) {
  const help = spelling_help ? "Med stavehjælp" : "Uden stavehjælp";
  return [
    `${hand_size} kort på hånden`,
    direction === "backward" ? "Vendes bagfra" : "Vendes forfra",
    any_word ? "Alle ord tæller" : help,
    seconds === null ? "Ingen tidsgrænse" : `${seconds.toLocaleString("da")} sek. pr. bogstav`,
  ];
}
