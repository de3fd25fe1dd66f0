/** The player who uses this browser, and keeping its copy of their name and settings in sync. */

import { ApiError, get, request, withRetries } from "./api.js";
import {
  forgetEverything,
  markUnsaved,
  PROFILE_KEYS,
  profileChanges,
  readJson,
  recall,
  remember,
  rememberedName,
  unsavedKeys,
  writeJson,
} from "./storage.js";

/** @import { Me } from "./types.js" */

/** Holds this device's id once the server has been seen to store a profile for it. */
const DEVICE_KEY = "device";
const INVALID = 422;

/** @type {Promise<Me> | undefined} */
let asked;
/** @type {Promise<unknown>} */
let lastSync = Promise.resolve();

/**
 * The page's one `GET /api/me`, which gives a new browser its cookie. Await it before any other
 * request that makes a cookie: two first requests at once would each get their own. Once it has
 * answered, `recall` gives the profile's settings.
 */
export function whoAmI() {
  asked ??= withRetries(download).then((me) => {
    if (unsavedKeys().length > 0) syncInBackground();
    return me;
  });
  return asked;
}

/**
 * Saves what is unsaved, and gives the player as they are now. Throws an ApiError if it cannot.
 * @returns {Promise<Me>}
 */
export function syncProfile() {
  // Downloading first keeps a device that has lost its profile from uploading any of it.
  const sync = lastSync.then(whoAmI).then(download).then(upload);
  lastSync = sync.catch(() => {});
  return sync;
}

/** Syncs after each change, and when the page or the network comes back. */
export function keepProfileInSync() {
  function resume() {
    const hasProfile = recall(DEVICE_KEY, "") !== "" || unsavedKeys().length > 0;
    if (hasProfile && !document.hidden) syncInBackground();
  }
  profileChanges.addEventListener("change", syncInBackground);
  document.addEventListener("visibilitychange", resume);
  addEventListener("online", resume);
}

/** What fails stays marked as unsaved, for the next sync on this page or another. */
function syncInBackground() {
  syncProfile().catch((error) => {
    if (!(error instanceof ApiError)) throw error;
  });
}

async function download() {
  // Read before the request, since another tab may store the profile while it is under way.
  const known = recall(DEVICE_KEY, "");
  const me = await get("/api/me");
  if (!known) markLocalValuesUnsaved(me);
  else if (!me.stored || known !== deviceId(me)) forgetEverything();
  copyToBrowser(me);
  return me;
}

/**
 * One key at a time, so that a value which the server refuses holds up no other.
 * @param {Me} me
 */
async function upload(me) {
  let latest = me;
  for (const key of unsavedKeys()) {
    const json = readJson(key);
    const body = key === "name" ? { name: rememberedName() } : { settings: { [key]: json } };
    try {
      latest = await request("patch", "/api/me", { body });
    } catch (error) {
      if (!(error instanceof ApiError && error.status === INVALID)) throw error;
      if (readJson(key) === json) writeJson(key, valueIn(latest, key));
    }
    if (readJson(key) === json) markUnsaved(key, false);
    copyToBrowser(latest);
  }
  return latest;
}

/**
 * What the browser had before it had a profile fills the profile's gaps.
 * @param {Me} me
 */
function markLocalValuesUnsaved(me) {
  for (const key of PROFILE_KEYS) {
    if (readJson(key) !== null && valueIn(me, key) === null) markUnsaved(key, true);
  }
}

/** @param {Me} me */
function copyToBrowser(me) {
  if (!me.stored) return;
  remember(DEVICE_KEY, deviceId(me));
  const unsaved = unsavedKeys();
  for (const key of PROFILE_KEYS) {
    if (!unsaved.includes(key)) writeJson(key, valueIn(me, key));
  }
}

/**
 * The stored profile's value, as JSON.
 * @param {Me} me
 * @param {string} key
 */
function valueIn({ stored, name, settings }, key) {
  if (key !== "name") return settings[key] ?? null;
  return stored && name ? JSON.stringify(name) : null;
}

/** @param {Me} me */
const deviceId = (me) => me.devices.find(({ current }) => current)?.id ?? null;
