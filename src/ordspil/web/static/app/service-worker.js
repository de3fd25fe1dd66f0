/**
 * Shows alerts, and a page of our own when the site cannot be reached. It keeps that page and its
 * files and nothing else, so it can never serve an old release in place of the current one.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const OFFLINE_PAGE = "/uden-forbindelse";
// This script's address holds the release.
const CACHE = worker.location.pathname;
const FROM_A_PROXY_WITH_NO_SERVER = [502, 503, 504];
const ICON = new URL("icon-192.png", worker.location.href).href;

async function keepOfflinePage() {
  const page = await (await fetch(OFFLINE_PAGE)).text();
  const files = new Set(page.match(/\/static\/[^"#]+/g));
  await (await caches.open(CACHE)).addAll([OFFLINE_PAGE, ...files]);
  await worker.skipWaiting();
}

async function dropOlderReleases() {
  const older = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {RequestInfo} request */
const kept = (request) => caches.match(request, { ignoreVary: true });

/** @param {Request} request */
async function pageOrApology(request) {
  const response = await fetch(request).catch(() => Response.error());
  const failed = response.type === "error" || FROM_A_PROXY_WITH_NO_SERVER.includes(response.status);
  return (failed && (await kept(OFFLINE_PAGE))) || response;
}

/**
 * Every push must show a notification, or the browser ends the subscription.
 * @param {{title: string, body: string, url: string, tag: string, count: number}} alert
 */
async function showAlert({ title, body, url, tag, count }) {
  // Safari does not replace a notification by its tag. Closed first, the next also makes a sound.
  for (const older of await worker.registration.getNotifications({ tag })) older.close();
  await worker.registration.showNotification(title, {
    body,
    tag,
    data: url,
    icon: ICON,
    lang: "da",
  });
  await worker.navigator.setAppBadge?.(count).catch(() => {});
}

/**
 * In the window that has it, or else in one of the site's others, or else in a new one.
 * @param {string} path
 */
async function openPage(path) {
  const windows = await worker.clients.matchAll({ type: "window" });
  const showing = windows.find(({ url }) => new URL(url).pathname === path);
  const chosen = showing ?? windows.at(0);
  if (!chosen) return worker.clients.openWindow(path);
  await chosen.focus();
  return showing ?? chosen.navigate(path);
}

/** The browser has replaced the subscription, or dropped it. If this fails, the next page does it. */
async function subscribeAgain() {
  /** @param {string} path */
  const read = async (path) => (await fetch(path)).json();
  // A device that was removed, or whose data was deleted, must not store itself again.
  if (!(await read("/api/me")).stored) return;
  const subscription = await worker.registration.pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: (await read("/api/push")).public_key,
  });
  await fetch("/api/push/subscriptions", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(subscription),
  });
}

// One at a time, so that alerts which come together find and replace each other in order.
let lastAlert = Promise.resolve();
worker.addEventListener("push", (event) => {
  const show = () => showAlert(event.data?.json());
  lastAlert = lastAlert.then(show, show);
  event.waitUntil(lastAlert);
});
worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain()));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
worker.addEventListener("install", (event) => event.waitUntil(keepOfflinePage()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (pathname.startsWith("/static/")) {
    event.respondWith(kept(request).then((file) => file ?? fetch(request)));
  } else if (request.mode === "navigate" && !pathname.startsWith("/api/")) {
    event.respondWith(pageOrApology(request));
  }
});
