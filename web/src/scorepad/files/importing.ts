// From a file that was read to logs of the scorepad's own.
import { groups, newId } from "../../household/facts";
import { hashOf, nameKey } from "../../household/names";
import { addPerson, listPerson, personById, personOf } from "../../household/people";
import type { LogHead, LogPlayer, SheetGame } from "../../protocol";
import { isUnnamed } from "../describe";
import { joining, setting } from "../edits";
import {
  type Changes,
  factsFor,
  gameOf,
  isEntry,
  MOST_ENTRIES,
  MOST_PLAYERS,
  MOST_ROUNDS,
  SLOT,
  toldApart,
  type Value,
} from "../log";
import { boxOf, newHead } from "../rules/boxes";
import { type Summary, summaryOf } from "../rules/summaries";
import { allLogs } from "../storage/backup";
import { bringIn } from "../storage/localLogs";

/** Our own export says more than a sheet can. */
export interface ReadGame extends SheetGame {
  rounds?: number;
  looks?: Partial<LogPlayer>[];
  more?: Changes;
  ids?: { game: string; seats: number[]; entries: unknown[] };
}

export interface Imported {
  /** The one that it was exported with. */
  id?: string;
  dated: boolean;
  /** The file says at which second the game began. */
  timed: boolean;
  head: LogHead;
  changes: Changes;
}

/** Seconds, or null, for a date in ISO form. A bare day is taken at noon. */
export function timeOf(date: string): number | null {
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? `${date}T12:00` : date.replace(" ", "T");
  const seconds = Math.floor(Date.parse(time) / 1000);
  return /^\d{4}-/.test(date) && seconds >= 0 && seconds < 2 ** 36 ? seconds : null;
}

/** A game's facts, or null if it is more than a scorepad holds. */
export function logOf(read: ReadGame): Imported | null {
  const { edition, tie_break, whole_fines, entries, ids } = read;
  const reached = entries.reduce((most, entry) => Math.max(most, entry.round ?? 0), 0);
  const { length } = read.players;
  if (length > MOST_PLAYERS || entries.length > MOST_ENTRIES || reached > MOST_ROUNDS) return null;
  const played = timeOf(read.date);
  const seatAt = (place: number) => ids?.seats[place] ?? place;
  const players = read.players.map((name, place) => {
    const paint = personOf({ name, ...read.looks?.[place] }, played ?? Infinity)?.paint;
    const resigned = read.resigned.includes(place) || undefined;
    return { paint, ...read.looks?.[place], name, seat: seatAt(place), resigned };
  });
  const head = { ...newHead(edition, toldApart(players)), tie_break, whole_fines };
  head.played = played ?? head.played;
  head.rounds = Math.max(reached, read.rounds ?? boxOf(edition).rounds);
  // A file that does not say is taken to be over only if it reaches the last round.
  head.finished = read.finished ?? (!reached || reached === head.rounds);
  head.slot = entries.some((entry) => entry.casino === SLOT);
  head.bonus = entries.some((entry) => entry.kind === "bonus");
  const changes: Changes = { ...read.more };
  for (const [n, entry] of entries.entries()) {
    let id = String(ids?.entries[n] ?? "");
    const value = { ...entry, seat: seatAt(entry.seat) };
    // A row that was added to an export in a spreadsheet is a new entry, but the same one each time.
    for (let copy = 0; !/^[0-9a-z]{1,24}$/.test(id) || id === "head" || id in changes; copy++) {
      id = `e${ids ? hashOf(JSON.stringify([value, copy])) : newId()}`;
    }
    changes[id] = value;
  }
  const timed = /:\d\d:(?!00$)/.test(read.date);
  return { id: ids?.game, dated: played !== null, timed, head, changes };
}

export const gameOfImport = ({ head, changes }: Imported) =>
  gameOf(factsFor([], { head, ...changes }));

/** A bare day is taken at noon, but its names are those of its end. */
const namedAt = ({ head, timed }: Imported) => head.played + (timed ? 0 : 12 * 3600);

/** The player as a person of the household's list, which they join if they are new. */
function listed(player: LogPlayer, log: Imported): LogPlayer {
  const { name, paint, bot, person } = player;
  if (bot || isUnnamed(name)) return player;
  if (person && !personById(person)) listPerson(person, name, { paint });
  const named = personOf(player, namedAt(log));
  const isListed = named && (!named.removed || nameKey(named.name) !== nameKey(name));
  return { ...player, person: person || (isListed ? named.id : addPerson(name, { paint })) };
}

/** Add it to the history, and its players to the list of people. */
export function keepImport(log: Imported): string {
  const players = log.head.players.map((player) => listed(player, log));
  const id = log.id ?? newId(12);
  bringIn(id, factsFor([], { head: { ...log.head, players }, ...log.changes }));
  return id;
}

/** What an export adds to the game of its id. */
export interface News {
  /** How many of its entries are new, or have an amount that they never had here. */
  entries: number;
  bringIn: () => void;
}

export async function newsOf(log: Imported): Promise<News | undefined> {
  const kept = log.id && (await allLogs())[0].get(log.id);
  if (!kept || kept.on_screen) return;
  const [{ head }, here, byId] = [log, gameOf(kept.facts).head, groups(kept.facts, ({ id }) => id)];
  if (here.on_screen) return;
  const amountOf = (value: Value) => isEntry(value) && value.kind !== "tie" && value.amount;
  const changes = Object.entries(log.changes).filter(
    ([id, value]) =>
      !byId.has(id) ||
      (amountOf(value) && !byId.get(id)?.some((old) => amountOf(old.value) === amountOf(value))),
  );
  const seats = kept.facts.flatMap(({ value }) => {
    if (value?.kind === "head") return value.players.map(({ seat }, place) => seat ?? place);
    return value?.kind === "player" ? value.seat : [];
  });
  const joined = head.players.filter(({ seat }) => !seats.includes(seat ?? 0));
  const entries = changes.filter(([, value]) => amountOf(value)).length;
  // An older export never takes back the end, a row or a round.
  const grown = (["finished", "slot", "bonus", "rounds"] as const).filter(
    (name) => head[name] > here[name] && (entries || name === "finished"),
  );
  if (!changes.length && !joined.length && !grown.length) return;
  function bring() {
    const players = joined.map(({ resigned: _, ...player }) =>
      joining(listed(player, log), player.seat ?? 0),
    );
    const settings = setting(Object.fromEntries(grown.map((name) => [name, head[name]])));
    // A file does not say what its writer had seen, so where it differs, the sheet asks.
    const theirs = factsFor([], Object.assign(Object.fromEntries(changes), ...players));
    bringIn(id, [...facts, ...theirs, ...factsFor(facts, settings)]);
  }
  const { id, facts } = kept;
  return { entries, bringIn: bring };
}

/** The game of the history that has its id, or else that it may be, by its players and money. */
export function alreadyThere(log: Imported, history: Summary[]): Summary | undefined {
  const same = history.find(({ id }) => id === log.id);
  if (same) return same;
  const told = ({ id, played, lines }: Summary, withMoney: boolean) =>
    lines
      .map(({ name, money, casinos, person }) => {
        const who = personOf({ name, person }, id ? played : namedAt(log))?.id ?? nameKey(name);
        return String(withMoney ? [who, money, casinos] : who);
      })
      .sort()
      .join();
  const own = summaryOf("", gameOfImport(log), false);
  const [who, what] = [told(own, false), told(own, true)];
  return history.find(
    (game) =>
      told(game, true) === what ||
      (log.timed && game.played === own.played && told(game, false) === who),
  );
}
