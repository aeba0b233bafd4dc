// Logs from browser storage 1 and 2. In 1, a phone rewrote the whole head, and a seat was a place
// in it.

import { asFacts, keyOf, type Latest, missing } from "../../household/facts";
import { call, server, service } from "../../household/host";
import { moveIn, whenRemoved } from "../../household/migration";
import { hashOf, nameKey } from "../../household/names";
import { idFor, listPerson, peopleFacts, personById, personOf } from "../../household/people";
import type { LogHead } from "../../protocol";
import { isUnnamed } from "../describe";
import { setting } from "../edits";
import { type Changes, type Fact, gameOf, isEntry, MOST_PLAYERS, type Value } from "../log";
import { forget, gameIn, isHead, type Log, logs, ownLogs, withFacts } from "./localLogs";

interface OldLog extends Omit<Log, "facts" | "unsent" | "undo"> {
  marks: Latest<Value>;
  unsent: string[];
  undo: Log["undo"] | Changes[];
  /** Of storage 1, though it had been moved to 2. */
  released?: boolean;
}

/** The first release could not remove so many players, so a new name there is a new spelling. */
const NEVER_REMOVED = 2;

export async function moveOldLogs(): Promise<void> {
  await peopleFacts.opened;
  await moveIn(logs, "log", merged);
  // On a server an old tab also removes logs to make room, and tells the server of a deletion.
  if (!server) whenRemoved("log", deleteUnchanged);
  // Storage 1 had no list of people.
  for (const log of ownLogs().filter(({ moved }) => moved?.[1])) {
    for (const player of gameIn(log)?.head.players ?? []) {
      const { name, paint, bot, person } = player;
      if (bot || person || isUnnamed(name) || personOf(player) || personById(idFor(name))) continue;
      listPerson(idFor(name), name, { paint });
    }
  }
}

/** A sheet that has gone on since its move holds more than the old tab knew of, so it stays. */
async function deleteUnchanged(ids: string[]): Promise<void> {
  const served = service ? await call<{ id: string; marks: Fact[] }[]>("GET", "logs") : [];
  for (const id of ids) {
    const facts = [...logs.get(id).facts, ...(served.find((log) => log.id === id)?.marks ?? [])];
    if (facts.length && facts.every(({ tag }) => !tag)) forget(id, service ? "unsent" : "sent");
  }
  await logs.saved();
}

function merged(now: Log, { marks, released, ...old }: OldLog, version: number): Log {
  if (now.deleted) return now;
  const [facts, byPlace] = [asFacts(marks), version === 1 || released];
  if (marks.head) gameOf(facts);
  const unsent = facts.filter(({ id }) => !old.version || old.unsent.includes(id));
  if (now.facts.length) return withFacts(now, byPlace ? reseated(facts, unsent, now.facts) : facts);
  const undo = version === 1 ? stepsOf(old.undo as Changes[], marks) : (old.undo as Log["undo"]);
  return { ...old, facts, unsent, undo, byPlace: byPlace && !!service };
}

/** Storage 1 kept only what was there before each step. */
function stepsOf(undo: Changes[], marks: Latest<Value>): Log["undo"] {
  const now = Object.fromEntries(Object.entries(marks).map(([id, { value }]) => [id, value]));
  const steps = [...undo].reverse().map((before) => {
    const after = Object.fromEntries(Object.keys(before).map((id) => [id, now[id] ?? null]));
    Object.assign(now, before);
    return { before, after };
  });
  return steps.reverse();
}

/** What facts whose seats are places add to a log whose seats last. */
export function reseated(facts: Fact[], unsent: Fact[], lasting: Fact[]): Fact[] {
  const { at, value } = facts.find(isHead) as Fact;
  const [ours, theirs] = [value as LogHead, gameOf(lasting).head];
  const names = namesIn(lasting);
  const seats = seatsOf(ours, facts, lasting, names);
  const changes: Changes = {};
  const rewritten = unsent.some(isHead) && !lasting.some((fact) => isHead(fact) && fact.at >= at);
  for (const [place, player] of ours.players.entries()) {
    const [seat, { name }] = [seats[place], player];
    if (!names.has(seat)) changes[`p${seat}`] = { ...player, kind: "player", seat, removed: false };
    else if (rewritten && !names.get(seat)?.includes(nameKey(name))) {
      changes[`p${seat}-name`] = { kind: "player", seat, name };
    }
  }
  for (const name of ["rounds", "slot", "bonus", "face_up", "finished", "played"] as const) {
    // That phone may only have missed the end, so it never takes one back.
    const changed = ours[name] !== theirs[name] && (name !== "finished" || ours.finished);
    if (rewritten && changed) Object.assign(changes, setting({ [name]: ours[name] }));
  }
  const moved = <T>(seat: T) => (seats[seat as number] ?? seat) as T;
  const added = missing(facts, lasting).flatMap((fact): Fact[] => {
    const { value } = fact;
    if (value?.kind === "dice") {
      const dice = value.dice.map((some) => ({ ...some, colour: moved(some.colour) }));
      return [{ ...fact, value: { ...value, dice } }];
    }
    if (value && "seat" in value)
      return [{ ...fact, value: { ...value, seat: moved(value.seat) } }];
    return isHead(fact) ? [] : [fact];
  });
  return [...Object.entries(changes).map(([id, value]) => ({ id, at, value })), ...added];
}

/** By seat, every name that it has had. */
function namesIn(facts: Fact[]): Map<number, string[]> {
  const names = new Map<number, string[]>();
  for (const { value } of facts) {
    const said = value?.kind === "head" ? value.players : value?.kind === "player" ? [value] : [];
    for (const [place, player] of said.entries()) {
      const seat = player.seat ?? place;
      if (player.name) names.set(seat, [...(names.get(seat) ?? []), nameKey(player.name)]);
    }
  }
  return names;
}

/** Each place's seat: by an entry that both logs have, or else by its name, or else a new one. */
function seatsOf(head: LogHead, facts: Fact[], lasting: Fact[], names: Map<number, string[]>) {
  const seats: number[] = [];
  const give = (place: number, seat?: number) => {
    if (seat !== undefined && !seats.includes(seat)) seats[place] ??= seat;
  };
  const theirs = new Map(lasting.map((fact) => [keyOf(fact), fact.value]));
  for (const fact of facts) {
    const same = theirs.get(keyOf(fact)) ?? null;
    if (isEntry(fact.value) && isEntry(same)) give(fact.value.seat, same.seat);
  }
  for (const [place, { name }] of head.players.entries()) {
    if (place < NEVER_REMOVED) give(place, place);
    for (const [seat, had] of names) if (had.includes(nameKey(name))) give(place, seat);
    give(place, MOST_PLAYERS + hashOf(nameKey(name)));
  }
  return seats;
}
