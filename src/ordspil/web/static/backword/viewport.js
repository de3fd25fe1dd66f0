/** Keeps the table within the part of the screen that a phone's keyboard leaves free. */

/** A browser's own bars come and go too, but take less room than this. */
const SMALLEST_KEYBOARD = 120;

/** @param {HTMLElement} room Gets the class `typing`, and the free part as --top and --height. */
export function avoidKeyboard(room) {
  const viewport = window.visualViewport;
  if (!viewport) return;
  // Some browsers shrink the window for the keyboard, and some only what is seen of it.
  let full = { width: 0, height: 0 };

  const fit = () => {
    const tallest = full.width === innerWidth ? full.height : 0;
    full = { width: innerWidth, height: Math.max(tallest, innerHeight) };
    const covered = full.height - viewport.height * viewport.scale > SMALLEST_KEYBOARD;
    const typing =
      document.activeElement?.id === "guess" && matchMedia("(pointer: coarse)").matches;
    room.classList.toggle("typing", covered && typing);
    room.style.setProperty("--top", `${viewport.offsetTop}px`);
    room.style.setProperty("--height", `${viewport.height}px`);
  };
  for (const type of ["resize", "scroll"]) viewport.addEventListener(type, fit);
  for (const type of ["focusin", "focusout"]) room.addEventListener(type, fit);
  fit();
}
