/** A row of large numbers, styled by page.css. */

import { el } from "./dom.js";

/** @param {Record<string, string | number>} numbers By their labels. */
export function figures(numbers) {
  const items = Object.entries(numbers).map(([label, number]) =>
    el("div", {}, el("dt", {}, label), el("dd", {}, number)),
  );
  return el("dl", { class: "figures" }, items);
}
