// On the static site, puts the worker in the server's place. A page calls this before all else.
import { transport } from "../net/transport";
import { python, request, tell, WorkerSocket } from "./connection";
import { workerUrl } from "./site";
import { keepOffline } from "./updates";

export function connectToWorker(): void {
  if (!workerUrl) return;
  transport.fetch = request;
  transport.openSocket = (url) => new WorkerSocket(url);
}

/** Once the page is shown. A page that may never need Python leaves it to the first call. */
export function loadMeanwhile(withPython: boolean): void {
  if (!workerUrl) {
    const manifest = document.querySelector<HTMLLinkElement>("link[rel=manifest]");
    // The scorepad alone has a worker of its own.
    const name = document.querySelector("meta[name=vegas-server]") ? "offline.js" : "worker.js";
    if (manifest) navigator.serviceWorker?.register(new URL(name, manifest.href)).catch(() => {});
    return;
  }
  const install = () => keepOffline(new URL("../", workerUrl as URL)).catch(console.warn);
  if (withPython) tell({ type: "start" });
  if (!withPython || navigator.serviceWorker?.controller) return void install();
  // Both would fetch Python, so the service worker goes second and finds it kept.
  const stop = python.subscribe((state) => {
    if (state) queueMicrotask(() => install().finally(stop));
  });
}
