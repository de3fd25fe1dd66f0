/** Keeps the screen from going to sleep. Browsers allow it only on HTTPS and localhost. */

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/** @param {boolean} awake Saying the same again costs nothing. */
export function keepAwake(awake) {
  wanted = awake;
  update();
}

function update() {
  if (wanted && !document.hidden) {
    // A browser may refuse, as when the battery is low. The screen then sleeps as usual.
    lock ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

// The browser lets go of the lock when the page is hidden.
document.addEventListener("visibilitychange", update);
