// From a file that was read to logs of the scorepad's own.
import { nameKey } from "../../household/names";
import { personOf } from "../../household/people";
import type { LogHead, LogPlayer, SheetGame } from "../../protocol";
import {
  type Changes,
  firstHead,
  gameOf,
  MOST_ENTRIES,
  MOST_PLAYERS,
  MOST_ROUNDS,
  SLOT,
  toldApart,
} from "../log";
import { boxOf, newHead } from "../rules/boxes";
import { type Summary, summaryOf } from "../rules/summaries";

/** Our JSON says more than a sheet can. */
export interface ReadGame extends SheetGame {
  rounds?: number;
  looks?: Partial<LogPlayer>[];
  more?: Changes;
}

export interface Imported {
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
  const { edition, tie_break, entries } = read;
  const reached = entries.reduce((most, one) => Math.max(most, one.round ?? 0), 0);
  const { length } = read.players;
  if (length > MOST_PLAYERS || entries.length > MOST_ENTRIES || reached > MOST_ROUNDS) return null;
  const players = read.players.map((name, seat) => {
    const person = personOf({ name, ...read.looks?.[seat] });
    return { ...(person && { paint: person.paint }), ...read.looks?.[seat], name };
  });
  const head = firstHead({ ...newHead(edition, []), tie_break, players: toldApart(players) });
  const played = timeOf(read.date);
  head.played = played ?? head.played;
  head.rounds = Math.max(reached, read.rounds ?? boxOf(edition).rounds);
  // A file that does not say is taken to be over only if it reaches the last round.
  head.finished = read.finished ?? (!reached || reached === head.rounds);
  head.slot = entries.some((one) => one.casino === SLOT);
  head.bonus = entries.some((one) => one.kind === "bonus");
  const changes = Object.fromEntries(entries.map((entry, n) => [`e${n}`, entry]));
  const timed = /:\d\d:(?!00$)/.test(read.date);
  return { dated: played !== null, timed, head, changes: { ...changes, ...read.more } };
}

export const gameOfImport = ({ head, changes }: Imported) =>
  gameOf(
    Object.fromEntries(
      Object.entries({ head, ...changes }).map(([id, value], at) => [id, { at, value }]),
    ),
  );

/** The game of the history that this may be: the same players, and the same money or starting time. */
export function alreadyThere(log: Imported, history: Summary[]): Summary | undefined {
  const told = ([, , , , , lines]: Summary, withMoney: boolean) =>
    lines
      .map(([name, , , money, , , casinos, person]) => {
        const who = personOf({ name, person })?.id ?? nameKey(name);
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
