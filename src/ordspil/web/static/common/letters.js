/** Letters as people type them: by key, dead key, phone keyboard or paste. */

import { ALPHABET } from "./constants.js";
import { el } from "./dom.js";

/** Kept in the typing field, since a phone reports no Backspace in an empty one. */
const PADDING = " ";

/**
 * The Danish letters of a text, in upper case. A decomposed Å is one letter, and é is E.
 * @param {string} text
 */
export function toLetters(text) {
  return [...text.normalize("NFC").toUpperCase()]
    .map((letter) => (letter === "Å" ? letter : letter.normalize("NFD").charAt(0)))
    .filter((letter) => ALPHABET.includes(letter))
    .join("");
}

/**
 * @typedef {object} LetterHandlers
 * @property {(letter: string) => boolean | void} onLetter False says that the letter was not used.
 * @property {() => void} onBackspace
 * @property {() => void} [onEnter]
 * @property {() => boolean} [active] Whether typing means anything just now.
 */

/**
 * Turns typing anywhere on the page into letters, except in dialogs and other fields.
 *
 * Dead keys and phone keyboards need a real text field. The caller puts the unseen `field` in a
 * positioned element, and focuses it to raise the keyboard. `reset` makes it forget its letters.
 * @param {string} label The field's name for screen readers.
 * @param {LetterHandlers} handlers
 * @param {HTMLElement} [root] Listens only within this element, which may be in a dialog.
 */
export function listenForLetters(label, handlers, root = document.documentElement) {
  const { onLetter, onBackspace, onEnter, active = () => true } = handlers;
  const field = el("input", {
    class: "typing-field",
    "aria-label": label,
    tabindex: -1,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  /** @type {{letter: string, used: boolean}[]} */
  let typed = [];

  function reset() {
    typed = [];
    field.value = PADDING;
  }

  /** A phone keyboard rewrites the whole word as it goes, so only the difference is new. */
  function readField() {
    if (!active()) return reset();
    if (field.value === "" && typed.length === 0) onBackspace();
    const letters = [...toLetters(field.value)];
    while (typed.some(({ letter }, index) => letter !== letters[index])) {
      if (typed.pop()?.used) onBackspace();
    }
    for (const letter of letters.slice(typed.length)) {
      typed.push({ letter, used: onLetter(letter) !== false });
    }
    if (field.value === "") reset();
  }

  /** @param {Event} event */
  function isOurs({ target, defaultPrevented }) {
    const dialog = target instanceof Element && target.closest("dialog");
    if (defaultPrevented || !active() || (dialog && !dialog.contains(root))) return false;
    return target === field || !(target instanceof Element && target.matches("input, textarea"));
  }

  /** @param {string} text */
  function write(text) {
    reset();
    for (const letter of toLetters(text)) onLetter(letter);
  }

  root.addEventListener("keydown", (event) => {
    // AltGr arrives as Ctrl and Alt together, and may well be how Æ is typed.
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    if (!isOurs(event) || event.isComposing || shortcut) return;
    const { key, target } = event;
    const onControl = target instanceof Element && target.matches("button, a, summary, select");
    if (key === "Dead" || key === "Process") return field.focus({ preventScroll: true });
    if (key === "Backspace") {
      reset();
      onBackspace();
    } else if (key === "Enter" && onEnter && !onControl) {
      if (!event.repeat) onEnter();
    } else if (target !== field && key.length === 1 && toLetters(key)) write(key);
    else return;
    event.preventDefault();
  });
  root.addEventListener("paste", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    write(event.clipboardData?.getData("text").slice(0, 100) ?? "");
  });
  field.addEventListener("input", readField);
  field.addEventListener("focus", reset);
  reset();
  return { field, reset };
}
