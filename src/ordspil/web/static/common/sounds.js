/** Plays the games' sounds, unless this device is muted. */

import { el, fill, icon } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @type {AudioContext | undefined} */
let audio;
/** Fires "change" when the device is muted or unmuted, and when the browser starts to allow sound. */
const changes = new EventTarget();
const changed = () => changes.dispatchEvent(new Event("change"));

/** Someone who has turned off the signal for their turn starts out muted. */
const isMuted = () => recall("muted", !recall("sound", true));
const isAudible = () => !isMuted() && audio?.state === "running";

function open() {
  audio ??= Object.assign(new AudioContext(), { onstatechange: changed });
  return audio;
}

// Browsers let sound start only from a press. The mute button handles its own.
for (const type of ["pointerup", "click", "keydown"]) {
  addEventListener(type, ({ target }) => {
    if (!isMuted() && !(target instanceof Element && target.closest(".mute"))) open().resume();
  });
}

/**
 * A sound that the browser does not allow yet is dropped, not saved up.
 * @param {import("./synth.js").Sound} sound
 * @param {number} [delay] In milliseconds.
 */
export async function playSound(sound, delay = 0) {
  if (isMuted()) return;
  const context = open();
  // A lost connection costs the sound, and nothing more.
  const synth = await import("./synth.js").catch(() => null);
  if (isAudible()) synth?.schedule(context, sound, context.currentTime + delay / 1000);
}

/** @param {boolean} muted */
function setMuted(muted) {
  remember("muted", muted);
  changed();
  if (muted) return;
  open()
    .resume()
    .then(() => playSound("tile"));
}

/** A round button. It also shows as off while the browser waits for a press, as after a reload. */
export function muteButton() {
  const onclick = () => setMuted(isAudible());
  const button = el("button", { type: "button", class: "button quiet round mute", onclick });
  function show() {
    button.title = isAudible() ? "Slå lyden fra" : "Slå lyden til";
    button.setAttribute("aria-label", button.title);
    fill(button, icon(isAudible() ? "sound" : "muted"));
  }
  changes.addEventListener("change", show);
  show();
  return button;
}

/** A switch for a menu. */
export function muteSwitch() {
  const box = el("input", { type: "checkbox" });
  box.addEventListener("change", () => setMuted(!box.checked));
  function show() {
    box.checked = !isMuted();
  }
  changes.addEventListener("change", show);
  show();
  return el("label", { class: "switch" }, box, "Lyd");
}
