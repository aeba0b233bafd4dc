// Keeping the site for offline use, and moving to a new version while nothing is going on.
import { signal } from "@preact/signals";
import { route } from "../state";
import type { Progress } from "./messages";
import { downloadNews, type PartNews } from "./worker/news";

/** Whether the whole site is on the device. It is null until that is known. */
export const offline = signal<Progress | "ready" | "failed" | null>(null);

const isIdle = () => route.peek().length <= "#/".length && !document.querySelector("dialog[open]");

/** Nothing large is fetched before `turn`. */
export async function keepOffline(script: URL, turn: Promise<void>): Promise<void> {
  const workers = navigator.serviceWorker;
  let hadVersion = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (hadVersion) location.reload();
    hadVersion = true;
  });
  followDownloads(new URL("./", script));
  let registration: ServiceWorkerRegistration | undefined;
  const offer = () => isIdle() && registration?.waiting?.postMessage("take over");
  const follow = () => registration?.installing?.addEventListener("statechange", offer);
  async function keep() {
    registration = (await workers.getRegistration(script)) ?? registration;
    if (!registration?.active || !workers.controller) registration = await workers.register(script);
    else registration.update().catch(() => {});
    registration.onupdatefound = follow;
    follow();
    offer();
    await turn;
    return isWhole(registration);
  }
  const check = async () => {
    if (!document.hidden || !offline.peek())
      offline.value = (await keep().catch(() => false)) ? "ready" : "failed";
  };
  if (!hadVersion) await turn;
  route.subscribe(offer);
  // An app on the home screen may go for weeks with no page load.
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  await check();
}

/** The service worker first fetches whatever has gone from the caches. */
const isWhole = ({ active, waiting, installing }: ServiceWorkerRegistration) =>
  new Promise<boolean>((answer) => {
    const worker = active ?? waiting ?? installing;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => answer(data);
    const ask = () => {
      if (!worker || worker.state === "redundant") answer(false);
      else if (worker.state === "activated") worker.postMessage("refill", [port2]);
    };
    worker?.addEventListener("statechange", ask);
    ask();
  });

function followDownloads(root: URL): void {
  const parts = new Map<string, number>();
  downloadNews(root).onmessage = ({ data }: MessageEvent<PartNews>) => {
    parts.set(data.part, data.done);
    // Once it is ready, what downloads is the next version.
    if (data.kept || offline.peek() === "ready") return;
    const done = [...parts.values()].reduce((sum, bytes) => sum + bytes);
    offline.value = { done, total: data.total };
  };
}
