// What a backup file holds, and the check that comes before anything is taken from it.
import { type Fact as AnyFact, asFacts, type Latest } from "../../household/facts";
import { areSound, type Result } from "../../household/results";
import { Refusal } from "../../net/http";
import type { KeptGames, PersonChange, Twins } from "../../protocol";
import { type Fact, gameOf, type Value } from "../log";
import { summaryOf } from "../rules/summaries";

export const BACKUP_FORMAT = "vegas-backup/2";
export const BACKUP_FORMATS = ["vegas-backup/1", BACKUP_FORMAT];

/** Version 1 has only the last fact of each id. */
type Facts<V> = AnyFact<V>[] | Latest<V>;
export type KeptLog = { id: string; on_screen: boolean | number; facts: Fact[] };

/** A reader passes over any other key. */
export interface Backup extends Partial<KeptGames> {
  people: Facts<PersonChange>;
  logs: (Omit<KeptLog, "facts"> & { marks: Facts<Value> })[];
  practice?: Latest<Result>;
  twins?: Latest<Twins>;
}

const listed = <V>(facts: Facts<V>) => (Array.isArray(facts) ? facts : asFacts(facts));
const isText = (...all: unknown[]) => all.every((text) => typeof text === "string");
const areFacts = (facts: Facts<unknown>) =>
  listed(facts).every(
    ({ id, at, tag = "", saw = [] }) =>
      isText(id, tag, ...saw) && Number.isSafeInteger(at) && at > 0,
  );

function isSoundLog({ id, marks }: Backup["logs"][number]): boolean {
  const { played, edition, lines } = summaryOf(id, gameOf(listed(marks)), false);
  return (
    areFacts(marks) &&
    /^[0-9a-f]{16,32}$/.test(id) &&
    isText(edition, ...lines.map(({ name }) => name)) &&
    [played, ...lines.map(({ money }) => money)].every(Number.isInteger)
  );
}

/** `where` is a place in the file's JSON. */
function check(where: string, isSound: () => boolean): void {
  try {
    if (isSound()) return;
  } catch {}
  throw new Refusal({ code: "backup_damaged_at", facts: { where } });
}

export function checked(backup: Backup): { people: AnyFact<PersonChange>[]; kept: KeptLog[] } {
  const { people, logs, practice = {}, twins = {}, tables = [], presets = [], solo = [] } = backup;
  for (const [name, list] of Object.entries({ logs, tables, presets, solo }))
    check(name, () => Array.isArray(list) && list.every(Boolean));
  check(
    "people",
    () =>
      areFacts(people) &&
      listed(people).every(({ value }) => isText(value.person, value.name ?? "")),
  );
  check("practice", () => areFacts(asFacts(practice)) && areSound(practice));
  check(
    "twins",
    () =>
      areFacts(asFacts(twins)) && Object.values(twins).every(({ value }) => isText(value.same_as)),
  );
  for (const [n, log] of logs.entries()) check(`logs[${n}]`, () => isSoundLog(log));
  const kept = logs.map(({ marks, ...log }) => ({ ...log, facts: listed(marks) }));
  return { people: listed(people), kept };
}
