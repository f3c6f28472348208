// The service worker. It keeps one whole version of the page, and serves that.
//
// A version's code is in a folder of its own, so a page never loads another version's. A version is kept
// only if each of its files has the checksum that the build gave it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration, prefix = `lexbake ${scope} version `, cacheName = prefix + version;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("message", (event) => event.waitUntil(refill()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

async function missingFiles() {
  const names = Object.keys(checksums), kept = await Promise.all(names.map((name) => caches.match(name, { cacheName })));
  return names.filter((_, i) => !kept[i]);
}

/** Fetches the files that are not kept. It keeps all of them or none. */
async function refill() {
  const requests = (await missingFiles()).map((name) => new Request(name, { cache: "no-cache", integrity: checksums[name] }));
  await (await caches.open(cacheName)).addAll(requests);
}

async function install() {
  try {
    await refill();
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
  await worker.skipWaiting();
}

/** Drops all but this version and the one before, which an open tab may still use. */
async function dropOlder() {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "");
  if (address === scope || address === `${scope}index.html`) return frontPage(request);
  return (await caches.match(address, { cacheName })) ?? (await caches.match(address)) ?? fetch(request);
}

/**
 * Returns this version's index.html. If some of its files were deleted it returns the host's, as the host may have only a newer version.
 * @param {Request} request
 */
async function frontPage(request) {
  const fromHost = (await missingFiles()).length > 0 ? await fetch(request).catch(() => undefined) : undefined;
  return fromHost?.ok ? fromHost : new Response(indexHTML, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}
