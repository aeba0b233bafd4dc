// The page's side of its own worker.
import { computed, signal } from "@preact/signals";
import { PING, PONG } from "../net/line";
import { Channel, pathOf, responseOf } from "./channel";
import { errorText, type FromWorker, type Progress, type ToWorker } from "./messages";
import { workerUrl } from "./site";

export const toWorker = new Channel((message) => {
  const isPing = message.type === "send" && message.text === PING;
  // A worker that is loading or thinking is silent, which a link must not take for dead.
  if (isPing || message.type === "open")
    queueMicrotask(() => toWorker.hear({ type: "message", id: message.id, text: PONG }));
  if (!isPing && (worker || message.type !== "close")) tell(message);
});

const progress = signal<Progress | null>(null);
/** What the worker is loading, while someone waits for it. */
export const awaitedProgress = computed(() => (toWorker.waiting.value ? progress.value : null));
/** Python has started or, with an error's code, has failed to. */
export const python = signal<"started" | { failed: string } | null>(null);
/** Of the last table with guests that the service has shown. It is empty if that has no code. */
export const sharedCode = signal<string | null>(null);

let worker: Worker | undefined;

export function tell(message: ToWorker): void {
  if (!worker) {
    worker = new Worker(workerUrl as URL, { type: "module" });
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = (event) => {
      // A script that did not load gives a bare event. After a script's error, it runs on.
      if (!(event instanceof ErrorEvent)) hear({ type: "failed", code: "not_downloaded" });
    };
  }
  worker.postMessage(message);
}

function hear(message: FromWorker): void {
  if (message.type === "progress") progress.value = message.progress;
  else if (message.type === "started") python.value = "started";
  else if (message.type === "shared") sharedCode.value = message.code;
  else if (message.type === "failed") fail(message.code);
  else toWorker.hear(message);
}

/** Everything is in the store, so the next call starts a new worker and loses nothing. */
function fail(code: string): void {
  worker?.terminate();
  worker = undefined;
  progress.value = null;
  python.value = { failed: code };
  for (const id of toWorker.ids) {
    toWorker.hear({ type: "message", id, text: errorText(code) });
    if (code !== "unexpected") toWorker.hear({ type: "closed", id, forGood: true });
    toWorker.fail(id, errorText(code));
  }
}

/** It has no time-out: the first answer waits for a download, which reports its own failure. */
export const request = (url: string, init: RequestInit = {}): Promise<Response> =>
  toWorker.ask(init.method ?? "GET", pathOf(url), String(init.body ?? "")).then(responseOf);
