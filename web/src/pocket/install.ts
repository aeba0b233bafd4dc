// On the static site, puts the worker in the server's place. A page calls this before all else.
import { transport } from "../net/transport";
import { python, request, tell, toWorker } from "./connection";
import { workerUrl } from "./site";
import { keepOffline } from "./updates";

/** The build names it, since the scorepad alone has one of its own. */
declare const SERVICE_WORKER: string;

export function connectToWorker(): void {
  if (!workerUrl) return;
  transport.fetch = request;
  transport.openSocket = toWorker.openSocket;
  // A table is nothing without Python, so that need not wait for the page unless it must download.
  if (navigator.serviceWorker?.controller && location.hash.startsWith("#/table/"))
    tell({ type: "start" });
}

/**
 * Installs the service worker and, on the site, starts Python: megabytes, on a first visit.
 * A page that may never need Python leaves that to the first call.
 */
export function loadMeanwhile(withPython: boolean): void {
  const manifest = document.querySelector<HTMLLinkElement>("link[rel=manifest]");
  const script = manifest && new URL(SERVICE_WORKER, manifest.href);
  if (workerUrl && withPython) tell({ type: "start" });
  if (!script || !navigator.serviceWorker) return;
  if (!workerUrl) return void register(script).catch(() => {});
  // Both would fetch Python, so the service worker goes second and finds it kept.
  const turn = new Promise<void>((go) =>
    python.subscribe((state) => (state || !withPython) && go()),
  );
  keepOffline(script, turn);
}

/** The scorepad once had a service worker of its own, which would keep the app's from its folder. */
async function register(script: URL): Promise<void> {
  (await navigator.serviceWorker.register(script)).active?.postMessage("refill");
  const folder = new URL("scorepad/", script).href;
  const older = await navigator.serviceWorker.getRegistration(folder);
  if (older?.scope === folder) await older.unregister();
}
