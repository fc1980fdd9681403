// The offline copy. Workbox's own would fail a request outright once its copy had been cleared and
// the site had moved on, and could not be asked to fill the copy again.

declare const self: ServiceWorkerGlobalScope & {
  __WB_MANIFEST: { url: string; integrity?: string }[];
};

const { scope } = self.registration;
const NAME = `bokbulbok ${scope}`;
/** By address. A key holds the file's hash, so two versions share just the files that are equal. */
const FILES = new Map(
  self.__WB_MANIFEST.flatMap(({ url, integrity }) => {
    const address = new URL(url, scope).href;
    const key = `${address}?${encodeURIComponent(integrity ?? "")}`;
    return integrity ? [[address, { key, integrity }] as const] : [];
  }),
);

/** Fetch what the copy lacks. It fails unless every file is the one that was built. */
async function fill() {
  const cache = await caches.open(NAME);
  for (const [address, { key, integrity }] of FILES) {
    if (await cache.match(key)) continue;
    const reply = await fetch(address, { integrity }).catch(
      () => fetch(address, { integrity, cache: "reload" }), // The browser may hold a wrong one.
    );
    // A reply that was redirected could not answer a navigation.
    await cache.put(key, reply.redirected ? new Response(reply.body, reply) : reply);
  }
}

async function dropOtherVersions() {
  const cache = await caches.open(NAME);
  const wanted = new Set([...FILES.values()].map(({ key }) => key));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
  await caches.delete(`workbox-precache-v2-${scope}`); // The copy of version 1.2.0.
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
self.addEventListener("message", (event) => {
  if (event.data.type === "SKIP_WAITING") self.skipWaiting();
  else event.waitUntil(fill().catch(() => {})); // The next visit tries again.
});
self.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  const file = FILES.get(address === scope ? `${scope}index.html` : address);
  if (!file) return;
  const copy = caches.match(file.key, { cacheName: NAME, ignoreVary: true }).catch(() => null);
  event.respondWith(copy.then((found) => found ?? fetch(event.request)));
});

export {};
