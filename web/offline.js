// A service worker that keeps the game for when there is no network.
// The network is always asked first, so a new build replaces the kept one as soon as it is served.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `onepad ${worker.registration.scope}`;
const FILES = ["./", "onepad.js", "painter.js", "onepad.wasm", "favicon.svg", "manifest.json"];

/** Fetches every file before keeping any, so that what is kept is always one build. */
async function keepBuild() {
  await (await caches.open(CACHE)).addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const fresh = fetch(request, { cache: "no-cache" });
  const kept = async () => (await caches.match(request.mode === "navigate" ? "./" : request, { cacheName: CACHE })) ?? Response.error();
  event.respondWith(fresh.catch(kept));
  if (request.url.endsWith("onepad.wasm")) {
    // Once the page has its copy, checking the rest costs only a few short requests.
    event.waitUntil(fresh.then((response) => response.clone().blob()).then(keepBuild).catch(() => {}));
  }
});
