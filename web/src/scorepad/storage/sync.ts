// Keeping this device's logs and the service's the same, whenever the service can be reached.
import { effect, signal, untracked } from "@preact/signals";
import { batchOf, union } from "../../household/facts";
import { call, codeOf, hello, isAwake, server, service } from "../../household/host";
import { peopleFacts, syncPeople } from "../../household/people";
import { Refusal, request } from "../../net/http";
import type { LogAnswer, LogSync } from "../../protocol";
import { linkedRoom } from "../../relay/rooms";
import { t } from "../../words";
import type { Fact } from "../log";
import { welcome } from "./guests";
import {
  anew,
  forget,
  gameIn,
  isHead,
  type Log,
  lastWritten,
  logs,
  newTo,
  ownLogs,
  update,
} from "./localLogs";
import { reseated } from "./migration";
import { twins } from "./twins";

const LOG_FORMAT = 3;
const POLL_MS = 2000;
const FINISHED_KEPT = 30;
const PASSING = ["unreachable", "too_fast", "too_many_visitors", "storage", "storage_busy"];

export const reachable = signal(true);
/** Why another phone does not answer, by its room. */
const silences = signal<Record<string, string | undefined>>({});

export const whyOutOfReach = ({ room }: Log): string | undefined =>
  room ? silences.value[room] : reachable.value ? undefined : t("error.unreachable");

/** What the service had against a log, by the log's id. Such a log is not sent again unasked. */
export const refusals = signal<Record<string, Error | undefined>>({});

/** The logs to ask about although nothing is waiting in them. */
const stale = new Set<string>();
let followed: string | null = null;
let woken = false;
let running: Promise<void> | null = null;

/** Ask about a log at the next sync, although it was refused before. */
export function refresh(id: string): void {
  const { [id]: refused, ...others } = refusals.peek();
  if (refused) refusals.value = others;
  stale.add(id);
}

/** Keep a log fresh while it is on the screen. `key` is from a link. */
export function follow(id: string, key?: string): () => void {
  if (!service) return () => {};
  const log = logs.get(id);
  // A key is not known to allow more than looking until the service says so.
  const isOurs = log.edit_key || (log.role === "own" && log.unsent.length);
  if (key && !isOurs) update(id, () => ({ role: "view", view_key: key, room: linkedRoom }));
  else if (!log.facts.length) update(id, () => ({}));
  followed = id;
  refresh(id);
  syncAll(!log.facts.length && !logs.get(id).room);
  return () => {
    if (followed === id) followed = null;
  };
}

export function keepSyncing(): void {
  if (!service) return;
  if (server) {
    hello().then(syncPeople, () => {});
    // This page may have come from the browser's cache. The next opening gets today's.
    fetch(".", { cache: "no-cache" })
      .then((page) => page.text())
      .catch(() => {});
  }
  for (const log of logs.all()) {
    const mayChange = !gameIn(log)?.head.finished || log.byPlace;
    if (log.facts.length && mayChange && !log.room) stale.add(log.id);
  }
  const poll = () => {
    const shown = followed && !document.hidden && logs.get(followed);
    if (shown && (server || shown.room || shown.hosted)) stale.add(shown.id);
    for (const facts of [peopleFacts, twins]) if (facts.hasUnsent && !facts.refused) facts.sync();
    syncAll();
  };
  effect(() => void (logs.revision.value && reachable.peek() && untracked(syncAll)));
  addEventListener("online", poll);
  document.addEventListener("visibilitychange", poll);
  setInterval(poll, POLL_MS);
  poll();
}

/** Ends when nothing is left to send, or the service is out of reach. `wake` loads it on the site. */
export async function syncAll(wake = false): Promise<void> {
  if (!service) return;
  woken ||= wake;
  running ??= Promise.resolve()
    .then(work)
    .finally(() => {
      running = null;
      woken = false;
    });
  return running;
}

async function work(): Promise<void> {
  /** The rooms that are out of reach, with "" for this household's own service. */
  const silent = new Set<string>();
  const isDue = ({ id, unsent, deleted, room = "" }: Log) =>
    (unsent.length || deleted === "unsent" || stale.has(id)) &&
    (room || woken || isAwake.value) &&
    !(silent.has(room) || refusals.value[id]);
  for (let log = logs.all().find(isDue); log; log = logs.all().find(isDue)) {
    const { id, room = "" } = log;
    let silence: Refusal | undefined;
    try {
      stale.delete(id);
      // People go first, or another device would take those in this log for a guest's.
      if (peopleFacts.hasUnsent && !room) await syncPeople();
      await (log.deleted === "unsent" ? sendDeletion(id) : exchange(log));
    } catch (error) {
      const passes = room ? (error as Refusal).passing : PASSING.includes(codeOf(error));
      if (passes) silence = error as Refusal;
      else refused(log, error as Error);
    }
    if (silence) silent.add(room);
    if (silence && !room) stale.add(id);
    if (!room) reachable.value = !silence;
    else if (silences.peek()[room] !== silence?.message)
      silences.value = { ...silences.peek(), [room]: silence?.message };
  }
  if ((woken || isAwake.value) && !silent.has("")) makeRoom();
}

async function send({ id, room }: Log, body: LogSync): Promise<LogAnswer> {
  if (!room) return call("POST", `logs/${id}`, body);
  const { fetch } = (await import("../../relay/guest").catch(unreachable)).hostOf(room);
  const answer = await request<LogAnswer>("POST", `api/logs/${id}`, body, undefined, fetch);
  // Another phone's word never makes a log this household's own.
  return { ...answer, role: answer.role === "view" ? "view" : "edit" };
}

function unreachable(): never {
  throw Object.assign(new Refusal({ code: "relay_unreachable" }), { passing: true });
}

async function sendDeletion(id: string): Promise<void> {
  await call("DELETE", `logs/${id}`, {}).catch((error) => {
    if (!["no_log", "log_deleted"].includes(codeOf(error))) throw error;
  });
  update(id, ({ deleted }) => ({ deleted: deleted && "sent" }));
}

const keyOf = (log: Log) => log.edit_key ?? log.view_key;

async function exchange(asked: Log): Promise<void> {
  const { id, unsent, byPlace, restored = false } = asked;
  // Until its seats are known, a log of storage 1 only listens.
  const marks = byPlace ? [] : batchOf([...unsent].sort((a, b) => +isHead(b) - +isHead(a)));
  const version = byPlace ? 0 : asked.version;
  const body: LogSync = { format: LOG_FORMAT, key: keyOf(asked), version, marks, restored };
  const { marks: theirs, ...told } = await send(asked, body);
  const { role, on_screen, edit_key, view_key } = told;
  const answer = { version: told.version, role, on_screen, edit_key, view_key };
  if (!theirs.length && answer.role === asked.role) return;
  // A link, a restore or a deletion meanwhile is news that this answer knows nothing of.
  const isOvertaken = (log: Log) =>
    keyOf(log) !== keyOf(asked) || log.deleted !== asked.deleted || !!log.restored !== restored;
  update(id, (log) => (isOvertaken(log) ? {} : { ...answer, ...merged(log, theirs, answer) }));
  if (answer.role === "own" && !answer.on_screen) {
    await welcome(gameIn(logs.get(id))?.head.players ?? []);
  }
}

function merged(log: Log, theirs: Fact[], { role, on_screen }: Omit<LogAnswer, "marks">) {
  if (!theirs.length) return {};
  const ours = log.byPlace ? reseated(log.facts, log.unsent, theirs) : log.facts;
  // A server that was restored from a backup may lack facts that it once had.
  const unsent = on_screen ? [] : newTo(theirs, ours);
  return {
    facts: union(theirs, unsent),
    unsent: role === "view" ? [] : unsent,
    ...{ byPlace: undefined, restored: undefined, deleted: undefined },
  };
}

function refused(asked: Log, error: Error): void {
  const [{ id }, code] = [asked, codeOf(error)];
  const log = logs.get(id);
  const own = log.role === "own" && log.facts.length > 0;
  if (log.restored && !asked.restored) return;
  if (code === "log_read_only" && own) {
    // The game was played on a screen, and its table is here to give the log.
    update(id, () => ({ unsent: [], version: 0 }));
    stale.add(id);
  } else if (code === "no_log" && own && (log.version || log.byPlace) && !log.on_screen) {
    // The service has lost it, or never had it, so it gets all of it.
    update(id, (now) => ({ ...anew(now), byPlace: undefined }));
  } else {
    refusals.value = { ...refusals.value, [id]: error };
    const gone = code === "no_log" && (log.on_screen || !log.facts.length);
    if (code === "log_deleted" || gone) forget(id, "sent");
  }
}

/** Ask what became of our logs that the service once had, and no longer lists. */
export function askAboutOthers(listed: Set<string>): Promise<void> {
  for (const { id, version } of ownLogs()) if (version && !listed.has(id)) stale.add(id);
  return syncAll();
}

/** The service lists the household's old games, so the device need not. A guest has no such list. */
function makeRoom(): void {
  const spare = ownLogs()
    .filter((log) => !log.unsent.length && log.id !== followed && gameIn(log)?.head.finished)
    .sort((a, b) => lastWritten(b) - lastWritten(a));
  for (const log of spare.slice(FINISHED_KEPT)) forget(log.id);
}
