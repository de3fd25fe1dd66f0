/** This browser's subscription to Web Push. */

import { get, post } from "./api.js";
import { recall, remember } from "./storage.js";

/** @typedef {"insecure" | "home screen" | "unsupported" | "denied"} Obstacle */

/**
 * Why this browser cannot be sent alerts, if it cannot.
 * @returns {Obstacle | null}
 */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  if ("PushManager" in window && "Notification" in window && navigator.serviceWorker) {
    return Notification.permission === "denied" ? "denied" : null;
  }
  // An iPad calls itself a Mac.
  const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isIos && !matchMedia("(display-mode: standalone)").matches ? "home screen" : "unsupported";
}

export const isOn = () =>
  recall("alerts", false) && !obstacle() && Notification.permission === "granted";

/** Call it straight from a press, or Safari will not ask. Gives whether permission was given. */
export async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") return false;
  const { public_key } = /** @type {any} */ (await get(/** @type {any} */ ("/api/push")));
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: public_key };
  const body = (await pushManager.subscribe(options)).toJSON();
  await post(/** @type {any} */ ("/api/push/subscriptions"), /** @type {any} */ ({ body }));
  remember("alerts", true);
  return true;
}

export async function turnOff() {
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
  remember("alerts", null);
}
