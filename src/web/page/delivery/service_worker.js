// Serves the hosted page from a cache. A version's cache is used only once it is complete.

const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));
const { version, files } = PENTABLAST_SITE;
const { scope } = worker.registration;
/** One host may have several copies of the page, and other sites too. */
const FAMILY = `pentablast ${scope} `;

async function install() {
  const cache = await caches.open(FAMILY + version);
  await cache.addAll(files.map((name) => new Request(name, { cache: 'no-cache' })));
  const page = (await (await cache.match('index.html'))?.text()) || '';
  // In the middle of an upload, a host has files of two versions. The next visit tries again.
  if (!page.includes(version) || !page.includes('</html>')) throw new Error('not yet uploaded');
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys())
    if (name.startsWith(FAMILY) && name !== FAMILY + version) await caches.delete(name);
  for (const page of await worker.clients.matchAll()) page.postMessage(version);
}

/** @param {string} name @param {Request} request */
async function answer(name, request) {
  const kept = await caches.match(name, { cacheName: FAMILY + version });
  // A copy, since a page may not be given a response that the host had redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/[?#].*/, '');
  const name = address === scope ? 'index.html' : files.find((file) => scope + file === address);
  if (name) event.respondWith(answer(name, event.request));
});
