// The page's side of the worker: requests and sockets, as if to a server.
import { computed, signal } from "@preact/signals";
import type { Socket } from "../net/transport";
import { errorText, type FromWorker, type Progress, type ToWorker } from "./messages";
import { workerUrl } from "./site";

const DISMISSED = 4000;
const TRY_AGAIN = 1013;

const progress = signal<Progress | null>(null);
const waiting = signal(0);
/** What the worker is loading, while someone waits for it. */
export const awaitedProgress = computed(() => (waiting.value ? progress.value : null));
/** Python has started or, with an error's code, has failed to. */
export const python = signal<"started" | { failed: string } | null>(null);

const requests = new Map<number, (status: number, text: string) => void>();
const sockets = new Map<number, WorkerSocket>();
let worker: Worker | undefined;
let serial = 0;

const recount = () => {
  waiting.value = requests.size + sockets.size;
};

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
  if (message.type === "answer") requests.get(message.id)?.(message.status, message.text);
  else if (message.type === "message") sockets.get(message.id)?.deliver(message.text);
  else if (message.type === "closed")
    sockets.get(message.id)?.end(message.forGood ? DISMISSED : TRY_AGAIN);
  else if (message.type === "progress") progress.value = message.progress;
  else if (message.type === "started") python.value = "started";
  else fail(message.code);
}

/** Everything is in the store, so the next call starts a new worker and loses nothing. */
function fail(code: string): void {
  worker?.terminate();
  worker = undefined;
  progress.value = null;
  python.value = { failed: code };
  for (const answer of requests.values()) answer(503, errorText(code));
  for (const socket of sockets.values()) {
    socket.deliver(errorText(code));
    socket.end(code === "unexpected" ? TRY_AGAIN : DISMISSED);
  }
}

const pathOf = (url: string) => url.slice(url.lastIndexOf("api/") + "api/".length);

/** It has no time-out: the first answer waits for a download, which reports its own failure. */
export function request(url: string, init: RequestInit = {}): Promise<Response> {
  const id = serial++;
  return new Promise((resolve) => {
    requests.set(id, (status, text) => {
      requests.delete(id);
      recount();
      resolve(new Response(text || null, { status }));
    });
    recount();
    const body = String(init.body ?? "");
    tell({ type: "request", id, method: init.method ?? "GET", path: pathOf(url), body });
  });
}

export class WorkerSocket implements Socket {
  readyState: number = WebSocket.OPEN;
  onmessage: Socket["onmessage"] = null;
  onclose: Socket["onclose"] = null;
  private id = serial++;

  constructor(url: string) {
    const [, table, rest] = pathOf(url).split("/");
    sockets.set(this.id, this);
    recount();
    tell({ type: "open", id: this.id, table, screen: rest.includes("screen=") });
    this.pong();
  }

  send(text: string): void {
    if (JSON.parse(text).type === "ping") this.pong();
    else tell({ type: "send", id: this.id, text });
  }

  close(): void {
    this.readyState = WebSocket.CLOSED;
    if (sockets.delete(this.id) && worker) tell({ type: "close", id: this.id });
    recount();
  }

  deliver(data: string): void {
    this.onmessage?.(new MessageEvent("message", { data }));
  }

  end(code: number): void {
    this.close();
    this.onclose?.(new CloseEvent("close", { code }));
  }

  /** A worker that is loading or thinking is silent, which the link must not take for dead. */
  private pong(): void {
    queueMicrotask(() => this.deliver('{"type":"pong"}'));
  }
}
