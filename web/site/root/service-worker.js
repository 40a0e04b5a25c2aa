// Keeps one whole version of the site for use offline. A version's files live in a folder named
// after their contents, and its front page is part of this script, so versions cannot mix.

/** @type {{ version: string, page: string, files: string[] }} */
const RELEASE = JSON.parse("{RELEASE}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE = `${scope} ${RELEASE.version}`;

worker.addEventListener("install", (event) => {
  const module = `${location.search.slice(1)}.wasm`;
  const files = RELEASE.files.filter((file) => !file.endsWith(".wasm") || file.endsWith(module));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(files)));
});

worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${scope} `) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (address === scope || address === `${scope}index.html`) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(RELEASE.page, { headers }));
  } else {
    const kept = caches.match(request, { cacheName: CACHE, ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(request)));
  }
});
