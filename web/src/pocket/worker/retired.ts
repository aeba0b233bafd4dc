// What a browser finds where the scorepad's own service worker was. Until it has gone, the app's
// cannot serve that folder.
declare const self: ServiceWorkerContainer & {
  skipWaiting(): void;
  registration: ServiceWorkerRegistration;
};

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", () => self.registration.unregister());

export {};
