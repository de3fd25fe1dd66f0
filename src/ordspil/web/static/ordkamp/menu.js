/** The items of the menu that need no game: new games, settings and full screen. */

import { byId } from "../common/dom.js";
import { whoAmI } from "../common/me.js";
import { muteSwitch } from "../common/sounds.js";
import { recall, remember } from "../common/storage.js";
import { openNewGame } from "./new-game.js";
import { signalTurn } from "./turn-signal.js";

export function setUpMenu() {
  byId("new-game").addEventListener("click", () => openNewGame("computer"));
  byId("invite-friend").addEventListener("click", () => openNewGame("friend"));
  bindSetting("auto-zoom", "zoom", true);
  bindSetting("sound", "sound", false);
  byId("sound").addEventListener("change", signalTurn);
  byId("sound").parentElement?.before(muteSwitch());

  byId("full-screen").addEventListener("click", () => {
    fillWindow(true);
    document.documentElement.requestFullscreen?.().catch(() => {});
  });
  byId("leave-full-screen").addEventListener("click", () => {
    fillWindow(false);
    if (document.fullscreenElement) document.exitFullscreen();
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) fillWindow(false);
  });
}

/**
 * @param {string} id A checkbox.
 * @param {string} key
 * @param {boolean} fallback
 */
function bindSetting(id, key, fallback) {
  const box = byId(id, HTMLInputElement);
  const show = () => {
    box.checked = recall(key, fallback);
  };
  show();
  whoAmI().then(show);
  box.addEventListener("change", () => remember(key, box.checked));
}

/**
 * Gives the game the whole window. On an iPhone, that is all the full screen there is.
 * @param {boolean} on
 */
function fillWindow(on) {
  document.body.classList.toggle("full-screen", on);
  byId("leave-full-screen").hidden = !on;
  byId(on ? "leave-full-screen" : "open-menu").focus();
}
