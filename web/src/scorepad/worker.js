// Keeps a copy of the scorepad, so that it opens with no network. The build fills in the capitals.
const FAMILY = `vegas-scorepad ${self.registration.scope} `;
const CACHE = FAMILY + VERSION;

self.addEventListener("install", (event) => {
  const fresh = FILES.map((file) => new Request(file, { cache: "reload" }));
  const keep = caches.open(CACHE).then((cache) => cache.addAll(fresh));
  event.waitUntil(keep.then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(FAMILY) && name !== CACHE;
  const clear = (names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)));
  event.waitUntil(
    caches
      .keys()
      .then(clear)
      .then(() => self.clients.claim()),
  );
});

self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(self.registration.scope)) return;
  const file = url.split(/[?#]/)[0].replace(/index\.html$/, "");
  const kept = caches.match(file, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((found) => found ?? fetch(event.request)));
});
