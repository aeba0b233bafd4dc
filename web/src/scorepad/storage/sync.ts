// Keeping this phone's logs and the server's the same, whenever the server can be reached.
import { signal } from "@preact/signals";
import { call, codeOf, hello, server } from "../../household/host";
import { batchOf, byId, merge } from "../../household/marks";
import { nameHash } from "../../household/names";
import { hasUnsentPeople, syncPeople } from "../../household/people";
import type { LogAnswer, LogSync } from "../../protocol";
import { blankLog, gameIn, type Log, lastWritten, logs, put } from "./localLogs";

const POLL_MS = 2000;
const FINISHED_KEPT = 30;
const PASSING = ["unreachable", "too_fast", "too_many_visitors", "storage", "storage_busy"];

export const reachable = signal(true);
/** What the server had against a log, by the log's id. Such a log is not sent again unasked. */
export const refusals = signal<Record<string, string>>({});

/** The logs to ask about although nothing is waiting in them. */
const stale = new Set<string>();
let followed: string | null = null;
let running: Promise<void> | null = null;

/** Ask about a log at the next sync, although it was refused before. */
export function refresh(id: string): void {
  const { [id]: refused, ...others } = refusals.peek();
  if (refused) refusals.value = others;
  stale.add(id);
}

/** Keep a log fresh while it is on the screen. `key` is from a link. */
export function follow(id: string, key?: string): () => void {
  if (!server) return () => {};
  const log = logs.get(id);
  // A key is not known to allow more than looking until the server says so.
  if (key && !log?.edit_key) put({ ...(log ?? blankLog(id)), role: "view", view_key: key });
  else if (!log) put(blankLog(id));
  followed = id;
  refresh(id);
  syncAll();
  return () => {
    if (followed === id) followed = null;
  };
}

export function keepSyncing(): void {
  if (!server) return;
  hello().then(syncPeople, () => {});
  // This page may have come from the browser's cache. The next opening gets today's.
  fetch(".", { cache: "no-cache" })
    .then((page) => page.text())
    .catch(() => {});
  for (const log of logs.all()) if (!gameIn(log)?.head.finished || log.released) stale.add(log.id);
  const poll = () => {
    if (followed && !document.hidden) stale.add(followed);
    if (hasUnsentPeople()) syncPeople();
    syncAll();
  };
  logs.revision.subscribe(() => reachable.value && syncAll());
  addEventListener("online", poll);
  document.addEventListener("visibilitychange", poll);
  setInterval(poll, POLL_MS);
  poll();
}

/** Ends when nothing is left to send, or when the server is out of reach. */
export function syncAll(): Promise<void> {
  running ??= Promise.resolve()
    .then(() => (server ? work() : undefined))
    .finally(() => {
      running = null;
    });
  return running;
}

async function work(): Promise<void> {
  const isDue = ({ id, unsent }: Log) => (unsent.length || stale.has(id)) && !refusals.value[id];
  for (let log = logs.all().find(isDue); log; log = logs.all().find(isDue)) {
    try {
      stale.delete(log.id);
      await (log.released ? upgrade(log) : exchange(log));
    } catch (error) {
      if (PASSING.includes(codeOf(error))) {
        stale.add(log.id);
        reachable.value = false;
        return;
      }
      refused(log.id, error as Error);
    }
    reachable.value = true;
  }
  makeRoom();
}

/** The answer, and the log as it is by then, unless the answer is no longer about it. */
async function ask({ id, edit_key, view_key }: Log, body: LogSync) {
  const key = edit_key ?? view_key;
  const answer = await call<LogAnswer>("POST", `logs/${id}`, { ...body, key });
  const log = logs.get(id);
  // A link that was opened meanwhile has brought a new key, which this answer knows nothing of.
  return { answer, log: log && (log.edit_key ?? log.view_key) === key ? log : undefined };
}

async function exchange(asked: Log): Promise<void> {
  const marks = batchOf(asked.marks, asked.unsent);
  const { answer, log } = await ask(asked, {
    format: 2,
    version: asked.version,
    marks,
    restored: !!asked.restored,
  });
  if (!log || (answer.version === log.version && answer.role === log.role && !marks.length)) return;
  const theirs = byId(answer.marks);
  // A server restored from a backup may lack marks that it once had. Its head never changes.
  const merged = theirs.head ? merge({ ...log.marks, head: theirs.head }, theirs) : log;
  const writable = answer.role !== "view" && !answer.on_screen;
  const unsent = writable ? merged.unsent : [];
  put({ ...log, ...answer, marks: merged.marks, unsent, restored: undefined });
}

/** Send what waits in the first release's way, and only then take the server's lasting seats. */
async function upgrade(asked: Log): Promise<void> {
  const { unsent, version } = asked;
  // The head says which player each seat is, so it goes with every batch.
  const marks = unsent.length ? batchOf(asked.marks, [...new Set(["head", ...unsent])]) : [];
  const { answer, log } = await ask(asked, marks.length ? { version, marks } : { format: 2 });
  if (!log) return;
  const sent = byId(marks);
  const waiting = log.unsent.filter((id) => log.marks[id].at !== sent[id]?.at);
  if (marks.length || waiting.length) {
    stale.add(log.id);
    put({ ...log, unsent: waiting });
  } else put({ ...log, ...answer, marks: byId(answer.marks), released: undefined });
}

function refused(id: string, error: Error): void {
  const log = logs.get(id);
  if (!log) return;
  const code = codeOf(error);
  const all = [...new Set(["head", ...Object.keys(log.marks)])];
  const anew = { ...log, version: 0, edit_key: null, view_key: null, unsent: all };
  if (log.restored && (code === "no_log" || code === "log_deleted")) {
    // The new id follows from the old, so restoring the same backup again adds nothing.
    logs.delete(id);
    const parts = [1, 2, 3].map((n) => nameHash(`${n}${id}`).toString(16).padStart(8, "0"));
    put({ ...anew, id: parts.join("") });
  } else if (log.restored && code === "log_read_only") logs.delete(id);
  else if (code === "no_log" && log.role === "own" && log.version && !log.on_screen) {
    // The server has lost it, so it gets all of it again, head first.
    put(anew);
  } else {
    refusals.value = { ...refusals.value, [id]: error.message };
    const gone = code === "no_log" && (log.on_screen || !log.marks.head);
    if (code === "log_deleted" || gone) logs.delete(id);
  }
}

/** The server lists the household's old games, so the phone need not. A guest has no such list. */
function makeRoom(): void {
  const spare = logs
    .all()
    .filter((log) => log.role === "own" && !log.unsent.length && log.id !== followed)
    .filter((log) => gameIn(log)?.head.finished)
    .sort((a, b) => lastWritten(b) - lastWritten(a));
  for (const log of spare.slice(FINISHED_KEPT)) logs.delete(log.id);
}
