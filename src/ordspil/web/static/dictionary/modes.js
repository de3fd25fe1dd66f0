/** The four ways of asking. Each one's key is also its name in the page's address. */

import { inWords } from "../common/danish.js";

/**
 * @typedef {object} Mode
 * @property {`/api/words/${"letters" | "pattern" | "lists"}`} [route] For a search. One word needs none.
 * @property {string} label Of the field.
 * @property {Record<string, string>} wildcards Each sign, and what it stands for.
 * @property {string} picture
 * @property {string} title
 * @property {string} help
 * @property {string[]} examples
 */

/** @type {Record<string, Mode>} */
export const MODES = {
  ord: {
    label: "Skriv et ord",
    wildcards: {},
    picture: "ORD",
    title: "Gælder det?",
    help: "Se, om et ord står i ordlisten, og hvad det er en bøjning af.",
    examples: ["hygge", "æblerne", "quiz"],
  },
  bogstaver: {
    route: "/api/words/letters",
    label: "Dine bogstaver",
    wildcards: { "?": "Tilføj en blank brik" },
    picture: "KI?RB",
    title: "Hvad kan du stave?",
    help: "Skriv dine bogstaver i vilkårlig rækkefølge. Et spørgsmålstegn er en blank brik.",
    examples: ["ertsank", "gyhe?"],
  },
  moenster: {
    route: "/api/words/pattern",
    label: "Et mønster",
    wildcards: { "?": "Tilføj ét ukendt bogstav", "*": "Tilføj flere ukendte bogstaver" },
    picture: "H?S",
    title: "Hvad passer ind?",
    help: "Et spørgsmålstegn står for ét bogstav, og en stjerne for så mange, det skal være.",
    examples: ["h?s", "*kage", "ø??e*"],
  },
  liste: {
    route: "/api/words/lists",
    label: "",
    wildcards: {},
    picture: "",
    title: "",
    help: "",
    examples: [],
  },
};

/**
 * "på to bogstaver", "med C".
 * @param {string} list
 */
export const describeList = (list) =>
  /\d/.test(list) ? `på ${inWords(Number(list))} bogstaver` : `med ${list}`;
