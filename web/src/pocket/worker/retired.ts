// What a browser finds where the scorepad's own service worker was. Until it has gone, the app's
// cannot serve that folder.
declare const self: {
  addEventListener(type: string, listener: (event: Lasting) => void): void;
  skipWaiting(): void;
  registration: ServiceWorkerRegistration;
  clients: { matchAll(): Promise<{ url: string; navigate(url: string): Promise<unknown> }[]> };
};
type Lasting = { waitUntil(work: Promise<unknown>): void };

/** The open pages are the old ones, and only a new one installs the app's service worker. */
async function retire(): Promise<void> {
  const pages = await self.clients.matchAll();
  await self.registration.unregister();
  for (const page of pages) {
    const { pathname, hash } = new URL(page.url);
    // To the same path, a browser would only scroll.
    page.navigate((pathname.endsWith("/") ? "index.html" : "./") + hash).catch(() => {});
  }
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(retire()));

export {};
