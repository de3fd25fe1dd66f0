/** A table's options in words. */

/** @import { Options } from "./types.js" */

/** @param {Omit<Options, "youngest">} options */
export function describeOptions({ hand_size, direction, spelling_help, any_word, seconds }) {
  const help = spelling_help ? "Med stavehjælp" : "Uden stavehjælp";
  return [
    `${hand_size} kort på hånden`,
    direction === "backward" ? "Vendes bagfra" : "Vendes forfra",
    any_word ? "Alle ord tæller" : help,
    seconds === null ? "Ingen tidsgrænse" : `${seconds.toLocaleString("da")} sek. pr. bogstav`,
  ];
}
