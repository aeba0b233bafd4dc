// One file with all of a household's people, logs and games. Restoring merges, so twice adds nothing.
import { server } from "../../household/host";
import { type Marks as AnyMarks, merge } from "../../household/marks";
import { mergePeople, peopleMarks, syncPeople } from "../../household/people";
import { areSound, type Result, results, withTableIds } from "../../household/results";
import { Refusal } from "../../net/http";
import type { KeptGames, LogHead, PersonFacts } from "../../protocol";
import { gameOf, type Marks } from "../log";
import { summaryOf } from "../rules/summaries";
import { ownLogs, wholeHistory } from "./history";
import { blankLog, logs, put, withMarks } from "./localLogs";
import { backUpGames, fetchLogs, restoreGames } from "./screenGames";
import { refresh, syncAll } from "./sync";

const BACKUP_FORMAT = "vegas-backup/2";
export const BACKUP_FORMATS = ["vegas-backup/1", BACKUP_FORMAT];

export interface KeptLog {
  id: string;
  on_screen: boolean | number;
  marks: Marks;
}

/** A reader passes over any other key. */
export interface Backup extends Partial<KeptGames> {
  format: KeptGames["format"];
  people: AnyMarks<PersonFacts>;
  logs: KeptLog[];
  practice?: AnyMarks<Result>;
}

/** `whole` is false if the server's games are missing, as it did not answer. */
export async function makeBackup(): Promise<{ backup: Backup; whole: boolean }> {
  await Promise.all([syncPeople(), results.sync(), syncAll()]);
  const served = server ? await fetchLogs().catch(() => null) : [];
  const all = new Map(served?.map((log) => [log.id, log]));
  for (const { id, on_screen, marks } of ownLogs()) {
    all.set(id, { id, on_screen, marks: merge(marks, all.get(id)?.marks ?? {}).marks });
  }
  const games = await backUpGames().catch(() => null);
  const [people, kept] = [peopleMarks(), [...all.values()]];
  const backup: Backup = {
    format: BACKUP_FORMAT,
    people,
    logs: kept,
    practice: results.marks,
    ...games,
  };
  return { backup, whole: !!served && !!games };
}

function keepLog({ id, on_screen, marks }: KeptLog): void {
  const head = { ...marks.head, value: { ...(marks.head.value as LogHead), on_screen: true } };
  const log = logs.get(id) ?? { ...blankLog(id), restored: true };
  const ours = log.marks.head ?? (on_screen ? head : marks.head);
  const merged = merge({ ...marks, head: ours }, log.marks);
  if (!merged.unsent.length || log.role === "view") return;
  put(withMarks(log, merged.marks, [...new Set(["head", ...merged.unsent])]));
  refresh(id);
}

/** Counts the games that were new, and those too damaged to replay. A bad file changes nothing. */
export async function restoreBackup(backup: Backup): Promise<{ added: number; damaged: number }> {
  const games = checked(backup);
  const tables = await restoreGames(backup);
  const known = await wholeHistory();
  const ids = new Set(known.map(([id]) => id));
  const wording = (game: (typeof known)[0]) => JSON.stringify([game[1], game[5].map(([n]) => n)]);
  const words = new Set(known.map(wording));
  mergePeople(backup.people);
  results.add(withTableIds(backup.practice ?? {}, tables.ids));
  let { added } = tables;
  for (const [n, log] of backup.logs.entries()) {
    // A table makes its own log.
    if (Object.hasOwn(tables.ids, log.id)) continue;
    // It is here under another id, if it was imported from a sheet or restored after a delete.
    if (!ids.has(log.id) && words.has(wording(games[n]))) continue;
    keepLog(log);
    added += Number(!ids.has(log.id));
  }
  await syncAll();
  return { added, damaged: tables.damaged };
}

function checked({ people, logs, practice = {}, tables = [], presets = [], solo = [] }: Backup) {
  const isText = (...all: unknown[]) => all.every((one) => typeof one === "string");
  const timed = (marks: AnyMarks<unknown>) =>
    Object.values(marks).every(({ at }) => Number.isSafeInteger(at) && at > 0);
  try {
    const games = logs.map(({ id, marks }) => summaryOf(id, gameOf(marks), false));
    const sound =
      [tables, presets, solo].every(Array.isArray) &&
      [people, practice, ...logs.map((log) => log.marks)].every(timed) &&
      areSound(practice) &&
      Object.values(people).every(({ value }) => isText(value.person, value.name ?? "")) &&
      games.every(
        ([id, played, edition, , , lines]) =>
          /^[0-9a-f]{16,32}$/.test(id) &&
          isText(edition, ...lines.map(([name]) => name)) &&
          [played, ...lines.map((line) => line[3])].every(Number.isInteger),
      );
    if (sound) return games;
  } catch {}
  throw new Refusal({ code: "backup_damaged" });
}
