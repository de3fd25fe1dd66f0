/** The dialog that shows what is left in the bag. */

import { ALPHABET } from "../common/constants.js";
import { plural } from "../common/danish.js";
import { openDialog } from "../common/dialog.js";
import { el, setAttribute, spoken, tile } from "../common/dom.js";

/** @import { OrdkampView } from "../common/types.js" */

const VOWELS = "AEIOUYÆØÅ";

/** @param {OrdkampView} view */
export function showUnseen(view) {
  const { unseen, rules } = view;
  const letters = [...ALPHABET, "?"].filter((letter) => unseen[letter] || rules.points[letter]);
  /** @param {string[]} some */
  const count = (some) => some.reduce((sum, letter) => sum + (unseen[letter] ?? 0), 0);
  const [all, vowels, blanks] = [count(letters), count([...VOWELS]), count(["?"])];
  const items = letters.map((letter) => {
    const piece = tile(letter, rules.points[letter]);
    const left = count([letter]);
    setAttribute(piece, "aria-hidden", true);
    const name = spoken(letter === "?" ? "Blank: " : `${letter}: `);
    return el("li", { class: left ? null : "none" }, piece, name, left);
  });
  const kinds = [
    plural(vowels, "vokal", "vokaler"),
    plural(all - vowels - blanks, "konsonant", "konsonanter"),
    plural(blanks, "blank", "blanke"),
  ];
  return openDialog({
    title: "Posen",
    content: () => [
      el("p", { class: "muted" }, describeUnseen(view, all)),
      el("ul", { class: "unseen" }, items),
      el("p", { class: "muted" }, kinds.join(" · ")),
    ],
  });
}

/**
 * @param {OrdkampView} view
 * @param {number} unseen
 */
function describeUnseen({ bag, seat }, unseen) {
  const held = unseen - bag;
  const holder = seat === null ? "spillerne" : "modstanderen";
  if (held === 0)
    return bag ? `Der er ${plural(bag, "brik", "brikker")} i posen.` : "Posen er tom.";
  if (bag === 0) return `Posen er tom, så her ser du præcis, hvad ${holder} har.`;
  return `${unseen} brikker, du ikke har set: ${bag} i posen og ${held} hos ${holder}.`;
}
