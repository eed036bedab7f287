// Keeps one whole release for offline play. A new one installs beside it, and waits until the page asks for it.

importScripts('release.js');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const prefix = `slitherbloom ${scope} `;
const cacheName = prefix + release.id;

/**
 * Fetches a file by the address that the page used, so the browser's cache can answer.
 * Its hash must match, so a release that changes midway installs nothing.
 * @param {string} file
 */
async function fetchWhole(file) {
  const address = { 'index.html': './', 'game.wasm': `game.wasm?release=${release.id}` }[file] ?? file;
  const response = await fetch(address, { cache: 'no-cache', integrity: release.files[file] });
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  return response;
}

async function install() {
  const cache = await caches.open(cacheName);
  await Promise.all(Object.keys(release.files).map(async (file) => cache.put(file, await fetchWhole(file))));
  const description = `self.release = ${JSON.stringify(release)};`;
  await cache.put('release.js', new Response(description, { headers: { 'Content-Type': 'text/javascript' } }));
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('message', () => worker.skipWaiting());

worker.addEventListener('fetch', (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const file = address.slice(scope.length) || 'index.html';
  if (event.request.method === 'GET' && address.startsWith(scope) && (file in release.files || file === 'release.js')) {
    event.respondWith(caches.match(file, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(event.request)));
  }
});
