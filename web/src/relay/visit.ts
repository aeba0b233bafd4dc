// This page as a guest at another phone's tables. It needs no Python.
import { effect, untracked } from "@preact/signals";
import { rootPath } from "../net/root";
import { transport } from "../net/transport";
import { openCopies } from "../pocket/copies";
import type { Sent } from "../protocol";
import { home, showError } from "../state";
import { t } from "../words";
import { hostOf } from "./guest";
import { noteVisit, visits } from "./rooms";

/** Between two starts of this device's own Python. */
const MOST_COPIES = 200;
const MINUTE_MS = 60_000;

export function visit(room: string): void {
  const host = hostOf(room);
  document.body.classList.add("visiting");
  Object.assign(transport, {
    fetch: host.fetch,
    openSocket: host.openSocket,
    whyLost: () => host.trouble.message,
  });
  const known = () => visits.peek()[room] ?? {};
  const asked = new Set<string>();

  async function keepCopy(id: string): Promise<void> {
    if (asked.has(id) || known().copied?.includes(id)) return;
    asked.add(id);
    const { status, text } = await host.ask("GET", `tables/${id}/copy`);
    // Someone who only watched has none.
    if (status !== 200 && status !== 404) return void asked.delete(id);
    const copied = status === 200 && (await store(id, text)) ? [id] : [];
    const { table, copied: before = [] } = known();
    if (status === 404 || copied.length)
      noteVisit(room, { copied: [...before, ...copied], table: table === id ? undefined : table });
  }

  host.onSent = (sent: Sent) => {
    if (sent.type === "error" && ["removed", "no_table"].includes(sent.code))
      noteVisit(room, { table: undefined });
    if (sent.type !== "update") return;
    const { id, owner, ending } = sent.table;
    const { table, host: name, at = 0 } = known();
    const news = { host: owner ?? name, table: ending ? table : id };
    if (news.host !== name || news.table !== table || at < Date.now() - MINUTE_MS)
      noteVisit(room, { ...news, at: Date.now() });
    if (ending) keepCopy(id);
  };
  // Those that ended while this phone was away.
  effect(() => {
    const finished = home.value?.tables.filter(({ yours, winners }) => yours && winners) ?? [];
    untracked(async () => {
      for (const { id } of finished) await keepCopy(id);
    });
  });
}

async function store(id: string, copy: string): Promise<boolean> {
  try {
    const db = await openCopies(rootPath as string);
    const writing = db.transaction("copies", "readwrite", { durability: "strict" });
    db.close();
    if ((await writing.store.count()) >= MOST_COPIES) throw new Error();
    await Promise.all([writing.store.put(copy, id), writing.done]);
    navigator.storage?.persist?.().catch(() => {});
    return true;
  } catch {
    showError(t("visit.unsaved"));
    return false;
  }
}
