/** This browser's subscription to Web Push. */

import { ApiError, get, post, request } from "./api.js";
import { whoAmI } from "./me.js";
import { recall, remember } from "./storage.js";

/** @typedef {"insecure" | "home screen" | "unsupported" | "denied"} Obstacle */
/** @typedef {{endpoint: string, at: number}} Sent What the server was last sent, and when. */

const SEND_AGAIN_MS = 24 * 60 * 60 * 1000;
const WORKER_WITHIN_MS = 10_000;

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

/** @returns {Sent | null} */
const lastSent = () => recall("alerts", null);

export const isOn = () => !!lastSent() && !obstacle() && Notification.permission === "granted";

/** Call it straight from a press, or Safari will not ask. Gives whether permission was given. */
export async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await whoAmI();
  await send(await subscribe());
  return true;
}

export async function turnOff() {
  await request("delete", "/api/push/subscriptions");
  await unsubscribe();
}

/** Brings the browser's subscription and the server's into agreement. A failure waits for next time. */
export async function refresh() {
  const sent = lastSent();
  if (!sent || !isOn()) return;
  try {
    await whoAmI();
    // A device that was removed, or whose data was deleted, must not store itself again.
    if (!(await get("/api/me")).stored) return await unsubscribe();
    const subscription = await subscribe();
    const isDue = subscription.endpoint !== sent.endpoint || Date.now() - sent.at > SEND_AGAIN_MS;
    if (isDue && isOn()) await send(subscription);
  } catch (error) {
    if (!(error instanceof ApiError || error instanceof DOMException)) throw error;
    // Safari subscribes anew only on a press, so the switch must show that alerts are off.
    if (error.name === "NotAllowedError") remember("alerts", null);
  }
}

/** The browser's subscription, or a new one if it has none for the server's key. */
async function subscribe() {
  const [{ public_key }, manager] = await Promise.all([get("/api/push"), pushManager()]);
  const old = await manager.getSubscription();
  if (old && base64url(old.options.applicationServerKey) === public_key) return old;
  await old?.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey: public_key });
}

async function unsubscribe() {
  remember("alerts", null);
  await (await (await pushManager()).getSubscription())?.unsubscribe();
}

/** @param {PushSubscription} subscription */
async function send(subscription) {
  const { endpoint } = subscription;
  const { p256dh, auth } = subscription.toJSON().keys ?? {};
  await post("/api/push/subscriptions", { body: { endpoint, keys: { p256dh, auth } } });
  remember("alerts", { endpoint, at: Date.now() });
}

/** @returns {Promise<PushManager>} */
function pushManager() {
  return new Promise((resolve, reject) => {
    // Where the worker is refused, as in a private window, `ready` never settles.
    setTimeout(reject, WORKER_WITHIN_MS, new DOMException("No service worker", "TimeoutError"));
    navigator.serviceWorker.ready.then((registration) => resolve(registration.pushManager));
  });
}

/** @param {ArrayBuffer | null} bytes */
function base64url(bytes) {
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes ?? [])));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
