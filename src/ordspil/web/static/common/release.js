/** Keeps a page that stays open for days from running old scripts against a new server. */

import { recall, remember } from "./storage.js";

const OURS = new URL(import.meta.url).pathname.split("/")[2];
// While servers are upgraded one by one, they answer by turns.
const LEAST_MS_BETWEEN_RELOADS = 30_000;

/** The release that the server runs, or null if it cannot be reached. */
export async function serversRelease() {
  try {
    const response = await fetch("/release");
    return response.ok ? (await response.json()).release : null;
  } catch {
    return null;
  }
}

/** Nothing is lost by it: the game is on the server, and laid tiles are remembered. */
export async function reloadIfStale() {
  const theirs = await serversRelease();
  if (!theirs || theirs === OURS) return;
  const wait = recall("reloaded", 0) + LEAST_MS_BETWEEN_RELOADS - Date.now();
  if (wait > 0 && wait <= LEAST_MS_BETWEEN_RELOADS) return void setTimeout(reloadIfStale, wait);
  remember("reloaded", Date.now());
  location.reload();
}
