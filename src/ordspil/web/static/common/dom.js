/** Builds the page from elements and text, never from HTML, so that users' text stays text. */

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * An element. A function is a listener (`onclick`); false, null and undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else setAttribute(element, name, value);
  }
  fill(element, ...children);
  return element;
}

/**
 * Sets or removes an attribute. ARIA states spell out "true" and "false".
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | null | undefined} value
 */
export function setAttribute(element, name, value) {
  const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
  if (isFlag) element.toggleAttribute(name, value);
  else if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * An element that the template is known to hold.
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page has no #${id}`);
  return /** @type {Kind} */ (element);
}

/**
 * An element of a drawing.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  fill(element, ...children);
  return element;
}

/**
 * A decorative icon from icons.svg.
 * @param {string} name
 */
export function icon(name) {
  const { href } = new URL(`icons.svg#${name}`, import.meta.url);
  return svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href }));
}

/**
 * Text for screen readers only.
 * @param {string} text
 */
export const spoken = (text) => el("span", { class: "visually-hidden" }, text);

/**
 * A styled button.
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {string} [kind] Any of primary, danger, quiet, small and round.
 */
export function button(label, onclick, kind = "") {
  return el("button", { type: "button", class: `button ${kind}`, onclick }, label);
}

/**
 * A lettered tile. A lower-case letter is a blank played as that letter, and "?" an unplayed one.
 * @param {string} letter
 * @param {number} [points]
 * @param {"span" | "button"} [tag]
 * @returns {HTMLElement}
 */
export function tile(letter, points, tag = "span") {
  const blank = letter === "?" || letter !== letter.toUpperCase();
  return el(
    tag,
    { class: blank ? "tile blank" : "tile", "data-points": blank ? null : points },
    letter !== "?" && letter.toUpperCase(),
  );
}
