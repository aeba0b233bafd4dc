// One file with all of a household's people, logs and games. Restoring merges, so twice adds nothing.

import { union } from "../../household/facts";
import { call, codeOf, service } from "../../household/host";
import { peopleFacts } from "../../household/people";
import { results, withTableIds } from "../../household/results";
import { householdFacts } from "../../household/SyncedFacts";
import { Refusal } from "../../net/http";
import type { KeptGames, LogHead, Restored } from "../../protocol";
import type { Fact } from "../log";
import { BACKUP_FORMAT, type Backup, checked, type KeptLog } from "./backupFile";
import type { ServedLog } from "./history";
import { bringIn, isHead, logs, newTo, ownLogs } from "./localLogs";
import { askAboutOthers, refresh, refusals, syncAll } from "./sync";
import { twins } from "./twins";

const PATIENCE_MS = 60_000;
/** The most that the service takes at once, and that is stored all or not at all. */
const AT_ONCE = { tables: 20, solo: 2000, logs: 50, bytes: 4_000_000 };

/** What became of a backup's games. */
export interface Outcome {
  added: number;
  /** They were here, and the backup had more of them. */
  updated: number;
  known: number;
  /** By the code of an error, how many were not saved. */
  unsaved: Record<string, number>;
  /** The code of the error for which people, results or saved rules were not saved. */
  rest?: string;
}

const syncFacts = () => Promise.all([peopleFacts, results, twins].map((facts) => facts.sync()));

/** The household's logs by id, and whether the service gave its own. */
export async function allLogs(): Promise<[Map<string, KeptLog>, boolean]> {
  await syncAll(true);
  const fetching = service && call<ServedLog[]>("GET", "logs", undefined, PATIENCE_MS);
  const served = fetching ? await fetching.catch(() => null) : [];
  const all = new Map(
    served?.map(({ id, on_screen, marks }) => [id, { id, on_screen, facts: marks }]),
  );
  if (served) await askAboutOthers(new Set(all.keys()));
  for (const { id, on_screen, facts } of ownLogs()) {
    const theirs = all.get(id)?.facts ?? [];
    all.set(id, { id, on_screen, facts: union(theirs, newTo(theirs, facts)) });
  }
  for (const { id, deleted } of logs.all()) if (deleted === "unsent") all.delete(id);
  return [all, !!served];
}

/** `whole` is false if the service's games are missing, as it did not answer. */
export async function makeBackup(): Promise<{ backup: Backup; whole: boolean }> {
  const [kept, served] = await allLogs();
  const games = await backUpGames().catch(() => null);
  await syncFacts();
  const backup: Backup = {
    format: BACKUP_FORMAT,
    people: peopleFacts.facts,
    logs: [...kept.values()].map(({ facts, ...log }) => ({ ...log, marks: facts })),
    practice: results.latest,
    twins: twins.latest,
    ...games,
  };
  return { backup, whole: served && !!games };
}

async function backUpGames(): Promise<Partial<KeptGames>> {
  if (!service) return {};
  const page = (after: string) =>
    call<KeptGames>("GET", `backup?after=${after}`, undefined, PATIENCE_MS);
  const games = await page("");
  for (let last = games.tables; last.length; games.tables.push(...last)) {
    last = (await page(last[last.length - 1].id)).tables;
  }
  return games;
}

/** A bad file changes nothing. */
export async function restoreBackup(backup: Backup): Promise<Outcome> {
  const { people, kept } = checked(backup);
  const outcome: Outcome = { added: 0, updated: 0, known: 0, unsaved: {} };
  const ids = await restoreGames(backup, outcome);
  peopleFacts.add(people);
  twins.add(backup.twins ?? {});
  results.add(withTableIds(backup.practice ?? {}, ids));
  await householdFacts.saved();
  // A table makes its own log. Of one that was not saved, the scores at least are kept.
  const tables = new Set(backup.tables?.map(({ id }) => id));
  const sheets = kept.filter(({ id }) => !Object.hasOwn(ids, id));
  for (const [id, what] of await restoreLogs(sheets)) {
    if (tables.has(id)) continue;
    if (what === "added" || what === "updated" || what === "known") outcome[what]++;
    else count(outcome, what);
  }
  const sent = (await syncFacts()).every(Boolean);
  if (!sent && householdFacts.failure.value) outcome.rest = householdFacts.failure.value;
  return outcome;
}

function count({ unsaved }: Outcome, code: string, games = 1): void {
  if (games) unsaved[code] = (unsaved[code] ?? 0) + games;
}

/** By id: "added", "updated", "known", or the code of the error for which it was not saved. */
async function restoreLogs(sheets: KeptLog[]): Promise<Map<string, string>> {
  const [here] = await allLogs();
  const done = new Map<string, string>();
  const news = sheets.filter(({ id, facts }) => {
    const there = here.get(id);
    const isNews = !there || (!there.on_screen && newTo(there.facts, facts).length > 0);
    done.set(id, !isNews ? "known" : there ? "updated" : "added");
    return isNews;
  });
  for (const some of batches(news, AT_ONCE.logs)) {
    for (const { id, on_screen, facts } of some) {
      const flagged = (fact: Fact) => ({
        ...fact,
        value: { ...(fact.value as LogHead), on_screen: true },
      });
      bringIn(
        id,
        facts.map((fact) => (on_screen && isHead(fact) ? flagged(fact) : fact)),
      );
      refresh(id);
    }
    await syncAll(true);
    await logs.saved();
    // It is saved if the service has it, or if this device does and can still hand it over.
    const lost = some.flatMap(({ id }) => {
      const refusal = refusals.value[id];
      const isHeld = !logs.isUnsaved(id) || !logs.get(id).unsent.length;
      if (refusal || !isHeld) done.set(id, refusal ? codeOf(refusal) : logs.failure.value);
      return isHeld ? [] : id;
    });
    await logs.discard(lost);
  }
  return done;
}

/** Gives the id that each table now has. */
async function restoreGames(backup: Backup, outcome: Outcome): Promise<Record<string, string>> {
  const { format, tables = [], presets = [], solo = [], dailies = [] } = backup;
  const ids: Record<string, string> = {};
  async function send(part: Partial<KeptGames>): Promise<Restored> {
    if (!service) throw new Refusal({ code: "scores_only" });
    return call<Restored>("POST", "backup", { ...part, format }, PATIENCE_MS);
  }
  for (const some of batches(tables, AT_ONCE.tables)) {
    try {
      const done = await send({ tables: some });
      Object.assign(ids, done.ids);
      outcome.added += done.added;
      outcome.known += done.known;
      count(outcome, "scores_kept", done.damaged);
      for (const [code, games] of Object.entries(done.refused)) count(outcome, code, games);
    } catch (error) {
      count(outcome, codeOf(error), some.length);
    }
  }
  // A table that was restored has brought its own result.
  const ofDeleted = solo.filter(({ table }) => !Object.hasOwn(ids, table));
  const parts = batches(ofDeleted, AT_ONCE.solo).map(
    (some): Partial<KeptGames> => ({ solo: some }),
  );
  if (dailies.length) parts.push({ dailies });
  if (presets.length) parts.push({ presets });
  for (const part of parts) {
    const refusal = await send(part).then(({ refused }) => Object.keys(refused)[0], codeOf);
    outcome.rest ??= refusal;
  }
  return ids;
}

function batches<T>(all: T[], most: number): T[][] {
  const found: T[][] = [];
  let bytes = 0;
  for (const item of all) {
    const size = new Blob([JSON.stringify(item)]).size;
    bytes += size;
    const last = found.at(-1);
    if (last && last.length < most && bytes <= AT_ONCE.bytes) last.push(item);
    else {
      found.push([item]);
      bytes = size;
    }
  }
  return found;
}
