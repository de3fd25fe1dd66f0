/**
 * Shows a page of our own when the site cannot be reached. It keeps that page and its files and
 * nothing else, so it can never serve an old release in place of the current one.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const OFFLINE_PAGE = "/uden-forbindelse";
// This script's address holds the release.
const CACHE = worker.location.pathname;
const FROM_A_PROXY_WITH_NO_SERVER = [502, 503, 504];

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
