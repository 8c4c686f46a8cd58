// The service worker. It keeps one whole version of the site, each file but the pages checked against its hash. A newer
// version waits until the tabs of this one are closed, or the only tab asks for it.

/**
 * scripts/build/page.js writes this in. `isLive` is for `npm start`, where the network comes first.
 * @type {{ version: string, hashes: Record<string, string>, isLive: boolean }}
 */
const { version, hashes, isLive } = Object(globalThis).SITE;

/** @type {any} the types of a service worker and of a page cannot be loaded together */
const worker = self;
const { scope } = worker.registration;
// Several copies of the site may share an origin.
const PREFIX = `valid-sudoku ${scope} `;
const CACHE = PREFIX + version;

async function install() {
  const requests = Object.entries(hashes).map(([path, hash]) => {
    // Some hosts rewrite the links in a page.
    const integrity = path.endsWith('.html') ? '' : hash;
    return new Request(scope + path.replace('index.html', ''), { integrity, cache: 'no-cache' });
  });
  await (await caches.open(CACHE)).addAll(requests);
  if (isLive) worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const path = pathname.replace(/\/index(\.html)?$/, '/').replace(/\/race$/, '/race.html');
  const kept = await caches.match(origin + path, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  if (isLive) return fetch(request).catch(() => kept);
  // A browser refuses a page that was kept after a redirect, as from race.html to race.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

/** @param {MessagePort} port hears if it cannot */
async function takeOver(port) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const own = tabs.filter((/** @type {{ url: string }} */ { url }) => url.startsWith(scope));
  if (own.length > 1) port.postMessage('other-tabs');
  else worker.skipWaiting();
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(takeOver(event.ports[0]));
worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
};
