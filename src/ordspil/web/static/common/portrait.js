/** The computer players' portraits. */

import { svg } from "./dom.js";

/**
 * A decorative drawing from portraits.svg, as large as `--portrait` says.
 * @param {{portrait: string}} character A seat's character, or a rung.
 */
export function portrait(character) {
  const { href } = new URL(`portraits.svg#${character.portrait}`, import.meta.url);
  return svg("svg", { class: "portrait", "aria-hidden": "true" }, svg("use", { href }));
}
