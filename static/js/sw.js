// The service worker. The build puts Workbox before this, and fills in the list of files.
const { PrecacheController } = workbox.precaching;

const files = self.FILES;
const scope = self.registration.scope;
const precache = new PrecacheController({
  // Ask whether a file has changed, rather than fetch again what the page has just fetched.
  // Each file's hash is checked, so a stale answer fails the install.
  plugins: [{ requestWillFetch: ({ request }) => new Request(request, { cache: "no-cache" }) }],
});
// A version installs wholly or not at all, and then waits until it is asked for.
precache.precache(files);

const { cacheName } = precache.strategy;
const keyOf = ({ url }) => precache.getCacheKeyForURL(url);

async function missing() {
  const kept = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
  return files.filter((file) => !kept.has(keyOf(file)));
}

// After an eviction, a page made partly from the cache could mix two versions.
let whole;

async function answer(request, url) {
  if (request.mode === "navigate" || !whole) whole = missing().then(({ length }) => !length);
  return ((await whole) && (await precache.matchPrecache(url))) || fetch(request);
}

self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  const url = address === scope ? `${scope}index.html` : address;
  if (event.request.method === "GET" && keyOf({ url })) {
    event.respondWith(answer(event.request, url));
  }
});

async function refill() {
  const cache = await caches.open(cacheName);
  const fetched = (await missing()).map(async (file) => {
    const response = await fetch(file.url, { cache: "no-cache", integrity: file.integrity });
    if (!response.ok) throw new Error(`${response.status} for ${file.url}`);
    return [keyOf(file), new Response(await response.blob(), response)];
  });
  for (const [key, response] of await Promise.all(fetched)) await cache.put(key, response);
}

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "take over") self.skipWaiting();
  if (event.data === "list") event.ports[0].postMessage({ cacheName, keys: files.map(keyOf) });
  if (event.data === "refill") {
    // Failing is usual with no signal. The page sees the cache for itself.
    const tried = refill().catch(() => {});
    event.waitUntil(tried.then(() => event.ports[0].postMessage(null)));
  }
});
