/** A player's name on the screen, in smaller type if it is long. */

import { el } from "../../common/dom.js";

/** @param {string} name */
export function nameTag(name) {
  const tag = el("b", { class: "name-tag" }, name);
  tag.style.setProperty("--length", String([...name].length));
  return tag;
}
