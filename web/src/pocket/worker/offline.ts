// The service worker. A version is used only once all of it is on the device. On the site, it takes
// over only when no game is open.
import { addRoute, createHandlerBoundToURL, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { Downloads, type Part } from "./downloads";
import { showNotifications } from "./push";

// The project is checked against the DOM's types, which have no service worker.
type Lasting = Event & { waitUntil(work: Promise<unknown>): void };
declare const self: {
  addEventListener(type: string, listener: (event: Lasting) => void): void;
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
};

const root = new URL(self.registration.scope);
const downloads = new Downloads(root);

precache(SITE.precache);
for (const [folder, page] of Object.entries(SITE.pages)) {
  const paths = ["", "index.html"].map((name) => root.pathname + folder + name);
  const kept = createHandlerBoundToURL(page);
  // A game is played with its server's own version, so only the scorepad starts from its copy.
  const fresh: typeof kept = (event) =>
    fetch(event.request).then(
      (response) => (response.status < 500 ? response : kept(event)),
      () => kept(event),
    );
  registerRoute(({ url }) => paths.includes(url.pathname), SITE.python || folder ? kept : fresh);
}
addRoute();
showNotifications();

async function keepPython(): Promise<void> {
  for (const part of Object.keys(SITE.python) as Part[]) {
    if (!(await downloads.kept(part))) await downloads.keep(part, await downloads.fetch(part));
  }
}

async function dropOldPython(): Promise<void> {
  const cache = await downloads.cache();
  const current = (Object.keys(SITE.python) as Part[]).map(downloads.url);
  for (const { url } of await cache.keys()) if (!current.includes(url)) await cache.delete(url);
}

/** A page asks this when it is idle. Another may be in the middle of a game. */
async function takeOverIfAlone(): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(root.href)).length <= 1) await self.skipWaiting();
}

/** The scorepad once had a service worker of its own. */
async function dropOldScorepad(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(`vegas-scorepad ${root}`));
  await Promise.all(old.map((name) => caches.delete(name)));
}

self.addEventListener("install", (event) =>
  event.waitUntil(SITE.python ? keepPython() : self.skipWaiting()),
);
self.addEventListener("activate", (event) =>
  event.waitUntil(
    (SITE.python ? dropOldPython : dropOldScorepad)().then(() => self.clients.claim()),
  ),
);
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
