// From a file that was read to logs of the scorepad's own.
import { newId } from "../../household/marks";
import { nameKey } from "../../household/names";
import { addPerson, listPerson, personById, personOf } from "../../household/people";
import type { LogHead, LogPlayer, SheetGame } from "../../protocol";
import { isUnnamed } from "../describe";
import {
  type Changes,
  factsFor,
  gameOf,
  MOST_ENTRIES,
  MOST_PLAYERS,
  MOST_ROUNDS,
  SLOT,
  toldApart,
} from "../log";
import { boxOf, newHead } from "../rules/boxes";
import { type Summary, summaryOf } from "../rules/summaries";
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

/** A game's marks, or null if it is more than a scorepad holds. */
export function logOf(read: ReadGame): Imported | null {
  const { edition, tie_break, entries, ids } = read;
  const reached = entries.reduce((most, one) => Math.max(most, one.round ?? 0), 0);
  const { length } = read.players;
  if (length > MOST_PLAYERS || entries.length > MOST_ENTRIES || reached > MOST_ROUNDS) return null;
  const played = timeOf(read.date);
  const seatAt = (place: number) => ids?.seats[place] ?? place;
  const players = read.players.map((name, place) => {
    const paint = personOf({ name, ...read.looks?.[place] }, played ?? Infinity)?.paint;
    return { paint, ...read.looks?.[place], name, seat: seatAt(place) };
  });
  const head = { ...newHead(edition, toldApart(players)), tie_break };
  head.played = played ?? head.played;
  head.rounds = Math.max(reached, read.rounds ?? boxOf(edition).rounds);
  // A file that does not say is taken to be over only if it reaches the last round.
  head.finished = read.finished ?? (!reached || reached === head.rounds);
  head.slot = entries.some((one) => one.casino === SLOT);
  head.bonus = entries.some((one) => one.kind === "bonus");
  const changes: Changes = { ...read.more };
  for (const [n, entry] of entries.entries()) {
    const id = String(ids?.entries[n] ?? "");
    // A row that was copied in a spreadsheet is a new entry.
    const isOwn = /^[0-9a-z]{1,24}$/.test(id) && id !== "head" && !(id in changes);
    changes[isOwn ? id : `e${newId()}`] = { ...entry, seat: seatAt(entry.seat) };
  }
  const timed = /:\d\d:(?!00$)/.test(read.date);
  return { id: ids?.game, dated: played !== null, timed, head, changes };
}

export const gameOfImport = ({ head, changes }: Imported) =>
  gameOf(factsFor([], { head, ...changes }));

/** A bare day is taken at noon, but its names are those of its end. */
const namedAt = ({ head, timed }: Imported) => head.played + (timed ? 0 : 12 * 3600);

/** Add it to the history, and its players to the list of people. */
export function keepImport(log: Imported): string {
  const players = log.head.players.map((player) => {
    const { name, paint, bot, person } = player;
    if (bot || isUnnamed(name)) return player;
    if (person && !personById(person)) listPerson(person, name, { paint });
    const named = personOf(player, namedAt(log));
    const isListed = named && (!named.removed || nameKey(named.name) !== nameKey(name));
    return { ...player, person: person || (isListed ? named.id : addPerson(name, { paint })) };
  });
  const id = log.id ?? newId(12);
  bringIn(id, factsFor([], { head: { ...log.head, players }, ...log.changes }));
  return id;
}

/** The game of the history that has its id, or else that it may be, by its players and money. */
export function alreadyThere(log: Imported, history: Summary[]): Summary | undefined {
  const same = history.find(([id]) => id === log.id);
  if (same) return same;
  const told = ([id, played, , , , lines]: Summary, withMoney: boolean) =>
    lines
      .map(([name, , , money, , , casinos, person]) => {
        const who = personOf({ name, person }, id ? played : namedAt(log))?.id ?? nameKey(name);
        return String(withMoney ? [who, money, casinos] : who);
      })
      .sort()
      .join();
  const own = summaryOf("", gameOfImport(log), false);
  const [who, what] = [told(own, false), told(own, true)];
  return history.find(
    (game) =>
      told(game, true) === what || (log.timed && game[1] === own[1] && told(game, false) === who),
  );
}
