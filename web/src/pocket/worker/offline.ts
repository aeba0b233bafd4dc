// The service worker. A version is used only once all of it is on the device. On the site, it takes
// over only when no game is open.
import { cacheNames } from "workbox-core";
import {
  addRoute,
  createHandlerBoundToURL,
  getCacheKeyForURL,
  matchPrecache,
  precache,
} from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { Downloads, type Part } from "./downloads";
import { showNotifications } from "./push";

// The project is checked against the DOM's types, which have no service worker.
type Lasting = MessageEvent & { waitUntil(work: Promise<unknown>): void };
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
  const copy = createHandlerBoundToURL(page);
  // The host may have a newer version by the time that our caches are found cleared.
  const kept: typeof copy = async (event) =>
    (await matchPrecache(page)) ? copy(event) : fetch(event.request);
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
  const parts = Object.keys(SITE.python) as Part[];
  const kept = await Promise.all(parts.map((part) => downloads.kept(part)));
  for (const part of parts.filter((_, n) => !kept[n]))
    await downloads.keep(part, await downloads.fetch(part));
}

/** Any site on the same host can clear our caches, and Workbox fills its own only once. */
async function refill(): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  for (const { url } of SITE.precache) {
    const key = getCacheKeyForURL(url) as string;
    if (kept.has(key)) continue;
    const response = await fetch(url);
    // Some hosts answer for a missing file with their start page.
    const isPage = !!response.headers.get("Content-Type")?.includes("html");
    if (!response.ok || isPage !== url.endsWith(".html")) throw new Error(`${url} is missing`);
    await cache.put(key, new Response(await response.blob(), response));
  }
  if (SITE.python) await keepPython();
}

let refilling: Promise<boolean> | undefined;

/** Whether all is here now. Pages that ask at once share one download. */
function refilled(): Promise<boolean> {
  refilling ??= refill()
    .then(
      () => true,
      () => false,
    )
    .finally(() => {
      refilling = undefined;
    });
  return refilling;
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
self.addEventListener("message", (event) =>
  event.waitUntil(
    event.data === "refill"
      ? refilled().then((whole) => event.ports[0]?.postMessage(whole))
      : takeOverIfAlone(),
  ),
);
