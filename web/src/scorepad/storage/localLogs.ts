// The logs on this device.

import { missing, newId, standing, union } from "../../household/facts";
import { server } from "../../household/host";
import { LocalStore } from "../../household/LocalStore";
import type { Moved } from "../../household/migration";
import { personOf } from "../../household/people";
import type { LogAnswer, LogHead } from "../../protocol";
import { type Changes, type Fact, factsFor, type Game, gameOf, toldApart } from "../log";

export interface Log extends Moved, Omit<LogAnswer, "marks" | "view_key"> {
  id: string;
  facts: Fact[];
  /** Those of the facts that the service has yet to get. */
  unsent: Fact[];
  view_key: string | null;
  /** This device's last steps. */
  undo: { before: Changes; after: Changes }[];
  /** The warnings that the table has said are right. */
  accepted: string[];
  /** The step of the round that this device shows. */
  step?: string;
  /** From browser storage 1, so its seats are places, which the service may number otherwise. */
  byPlace?: boolean;
  /** From a file, so it may bring back a log that the household deleted. */
  restored?: boolean;
  /** The room at the relay whose host keeps it, if that is another phone. */
  room?: string;
  /** This phone has offered it to guests through the relay. */
  hosted?: boolean;
  /** "unsent" until the service has been told. */
  deleted?: "unsent" | "sent";
}

const UNDOS = 100;

export const blankLog = (id: string): Log => ({
  id,
  facts: [],
  unsent: [],
  version: 0,
  role: "own",
  on_screen: false,
  edit_key: null,
  view_key: null,
  undo: [],
  accepted: [],
});

export const logs = new LocalStore<Log>("logs", blankLog, (stored, unsaved) => {
  if (stored.deleted && !unsaved.restored) return stored;
  if (unsaved.deleted || !stored.facts.length) return unsaved;
  return { ...withFacts(stored, unsaved.facts), undo: unsaved.undo, accepted: unsaved.accepted };
});

export const update = (id: string, change: (log: Log) => Partial<Log>): void =>
  logs.update(id, (log) => ({ ...log, ...change(log) }));

/** Let go of this device's copy. */
export const forget = (id: string, deleted?: Log["deleted"]): void =>
  logs.update(id, ({ moved }) => ({ ...blankLog(id), moved, deleted }));

export const ownLogs = (): Log[] =>
  logs.all().filter((log) => log.role === "own" && log.facts.length);

const games = new WeakMap<Fact[], Game>();

/** A log's game, or nothing until its link has been answered. */
export function gameIn({ facts }: Log): Game | undefined {
  if (!games.has(facts) && facts.some(isHead)) games.set(facts, gameOf(facts));
  return games.get(facts);
}

export const isHead = ({ id }: Fact): boolean => id === "head";

/** The game with the household's people under the names that they have now. */
export function withPeople(game: Game): Game {
  const players = game.head.players.map((player) => {
    const person = player.bot ? undefined : personOf(player, game.head.played);
    return person ? { ...player, name: person.name, person: person.id } : player;
  });
  return { ...game, head: { ...game.head, players: toldApart(players) } };
}

export const lastWritten = ({ facts }: Log): number => facts.at(-1)?.at ?? 0;

/** Those of the facts that a log lacks. Its first head stands. */
export const newTo = (kept: Fact[], facts: Fact[]): Fact[] =>
  missing(kept.some(isHead) ? facts.filter((fact) => !isHead(fact)) : facts, kept);

export function withFacts(log: Log, facts: Fact[]): Log {
  const added = newTo(log.facts, facts);
  return { ...log, facts: union(log.facts, added), unsent: union(log.unsent, added) };
}

/** A log that the service is to get whole, and as the household's own. */
export const anew = (log: Log): Log => ({
  ...log,
  ...{ version: 0, role: "own", on_screen: false, edit_key: null, view_key: null },
  room: undefined,
  unsent: log.facts,
});

/** From a file. It changes only this household's log of that id, never one that a link opened. */
export const bringIn = (id: string, facts: Fact[]): void =>
  update(id, (log) => ({ ...anew(withFacts(log, facts)), restored: true, deleted: undefined }));

export function start(head: LogHead): string {
  const [id, facts] = [newId(12), factsFor([], { head: { whole_fines: false, ...head } })];
  logs.update(id, (log) => withFacts(log, facts));
  // Without this, a browser that is short of space may clear the only copy.
  if (!server) navigator.storage?.persist?.().catch(() => {});
  return id;
}

/** Change the rules or the players, which Undo leaves alone. */
export function amend(id: string, changes: Changes): void {
  const facts = factsFor(logs.get(id).facts, changes);
  logs.update(id, (log) => (log.facts.length ? withFacts(log, facts) : log));
}

export const accept = (id: string, warnings: { id: string }[]): void =>
  update(id, ({ accepted }) => ({ accepted: [...accepted, ...warnings.map(({ id }) => id)] }));

const valuesIn = (id: string): Changes =>
  Object.fromEntries(standing(logs.get(id).facts).map((fact) => [fact.id, fact.value]));

/** Make one step that can be undone. */
export function write(id: string, after: Changes): void {
  const now = valuesIn(id);
  const before = Object.fromEntries(Object.keys(after).map((fact) => [fact, now[fact] ?? null]));
  amend(id, after);
  update(id, ({ undo }) => ({ undo: [...undo, { before, after }].slice(-UNDOS) }));
}

const canonical = (value: object | null = null) =>
  JSON.stringify(
    Object.entries(value ?? {})
      .filter(([, field]) => field != null)
      .sort(),
    (_, part) => (part?.colour === undefined ? part : Object.entries(part).sort()),
  );

/** Take back what is still this device's own of its last step, and give those facts' ids. */
export function undo(id: string): string[] {
  const [step, now] = [logs.get(id).undo.at(-1), valuesIn(id)];
  if (!step) return [];
  const own = Object.keys(step.after).filter(
    (fact) => fact in now && canonical(now[fact]) === canonical(step.after[fact]),
  );
  amend(id, Object.fromEntries(own.map((fact) => [fact, step.before[fact]])));
  update(id, ({ undo }) => ({ undo: undo.slice(0, -1) }));
  return own;
}
