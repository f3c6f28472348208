// The service worker. It keeps one version of all the page's files, and serves those.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `lexbake ${worker.registration.scope} version `;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

async function install() {
  const cache = await caches.open(prefix + version);
  // Some hosts redirect index.html to its folder, and a page may not come from a kept redirect.
  await cache.addAll(files.map((name) => new Request(name === "index.html" ? "./" : name, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlder() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== prefix + version) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: prefix + version })) ?? fetch(request);
}
