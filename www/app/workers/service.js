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

/** A language is kept only for those who use it. */
const LOCALES = Object.keys(hashes).filter((path) => path.includes('/locales/'));

/** @param {string[]} paths */
async function keep(paths) {
  const requests = paths.map((path) => {
    // Some hosts rewrite the links in a page.
    const integrity = path.endsWith('.html') ? '' : hashes[path];
    return new Request(scope + path.replace('index.html', ''), { integrity, cache: 'no-cache' });
  });
  await (await caches.open(CACHE)).addAll(requests);
}

async function install() {
  const keptBefore = await Promise.all(
    LOCALES.map((path) => caches.match(scope + path, { ignoreVary: true })),
  );
  const unused = LOCALES.filter((_, place) => !keptBefore[place]);
  await keep(Object.keys(hashes).filter((path) => !unused.includes(path)));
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
  const find = () => caches.match(origin + path, { cacheName: CACHE, ignoreVary: true });
  const locale = LOCALES.find((own) => scope + own === origin + path);
  if (locale && !isLive && !(await find())) await keep([locale]);
  const kept = await find();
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
worker.onmessage = (/** @type {any} */ event) => {
  const wanted = LOCALES.filter((path) => path.endsWith(`/${event.data.language}.js`));
  event.waitUntil(event.data === 'take-over' ? takeOver(event.ports[0]) : keep(wanted));
};
worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
};
