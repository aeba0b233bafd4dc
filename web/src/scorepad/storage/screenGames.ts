// The games that were played on a screen, which a server or the site's worker holds.
import { call, python } from "../../household/host";
import { byId } from "../../household/marks";
import { onSite } from "../../pocket/site";
import type { KeptGames, LogMark, Restored } from "../../protocol";
import { blankLog, logs } from "./localLogs";

const PATIENCE_MS = 60_000;
/** The most that a host takes at once. */
const AT_ONCE = { tables: 20, solo: 2000 };
const NONE: KeptGames = { tables: [], presets: [], solo: [], format: "vegas-backup/2" };

export interface ServedLog {
  id: string;
  version: number;
  on_screen: boolean;
  marks: LogMark[];
}

export async function fetchLogs() {
  const served = await call<ServedLog[]>("GET", "logs", undefined, PATIENCE_MS);
  return served.map(({ id, on_screen, marks }) => ({ id, on_screen, marks: byId(marks) }));
}

/** On the static site, show their logs beside the scorepad's own. A server sends them itself. */
export async function borrowScreenLogs(): Promise<void> {
  if (!onSite) return;
  const kept = await fetchLogs().catch(() => []);
  logs.borrow(kept.map((log) => [log.id, { ...blankLog(log.id), ...log, on_screen: true }]));
}

export async function backUpGames(): Promise<KeptGames> {
  if (!python) return NONE;
  const page = (after: string) =>
    call<KeptGames>("GET", `backup?after=${after}`, undefined, PATIENCE_MS);
  const games = await page("");
  for (let last = games.tables; last.length; games.tables.push(...last)) {
    last = (await page(last[last.length - 1].id)).tables;
  }
  return games;
}

/** A scorepad on its own has nowhere to put them, and keeps only their logs. */
export async function restoreGames(backup: Partial<KeptGames>): Promise<Restored> {
  const { tables = [], presets = [], solo = [] } = backup;
  const done: Restored = { ids: {}, added: 0, damaged: 0 };
  if (!python) return done;
  async function send(part: Partial<KeptGames>) {
    const { ids, added, damaged } = await call<Restored>(
      "POST",
      "backup",
      { ...part, format: backup.format },
      PATIENCE_MS,
    );
    Object.assign(done.ids, ids);
    done.added += added;
    done.damaged += damaged;
  }
  for (const some of batches(tables, AT_ONCE.tables)) await send({ tables: some });
  // A table that was restored has brought its own result.
  const ofDeleted = solo.filter((one) => !Object.hasOwn(done.ids, one.table));
  for (const some of batches(ofDeleted, AT_ONCE.solo)) await send({ solo: some });
  if (presets.length) await send({ presets });
  await borrowScreenLogs();
  return done;
}

const batches = <T>(all: T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(all.length / size) }, (_, n) =>
    all.slice(n * size, (n + 1) * size),
  );
