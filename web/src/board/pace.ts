// How long each show takes.
import type { Event, TableState } from "../protocol";
import { stored } from "../stored";

type Table = Pick<TableState, "speed" | "seats" | "children">;

/** What the length of every show is multiplied by. */
const TEMPO = { slow: 1.2, normal: 0.5, fast: 0.25, instant: 0 };
export const LEARNERS_TEMPO = { slow: 1.4, normal: 1, fast: 0.45, instant: 0 };
const FIRST_SIGHT = 2;

export const hasChildren = (table: Table): boolean =>
  table.children || table.seats.some((seat) => seat.child);

export const tempoOf = (table: Table): number =>
  (hasChildren(table) ? LEARNERS_TEMPO : TEMPO)[table.speed];

/** Shows run together, and those that are known are shorter. */
export const isBrisk = (table: Table): boolean => !hasChildren(table) && table.speed !== "slow";

const seen = stored<string[]>("seen-shows", []);

/** How much longer to hold a scene, so that whoever sees it for the first time can read it. */
export function novelty({ kind, tile }: Event): number {
  const name = `${tile ?? ""} ${kind}`;
  if (seen.value.includes(name)) return 1;
  seen.value = [...seen.value, name];
  return FIRST_SIGHT;
}

/** A casino's payout and what it leads to, if `events` start with one. */
export function payoutIn(events: Event[]): Event[] {
  if (events[0].kind !== "payout") return [];
  const follows = ({ kind, tile }: Event) => !tile && ["tied", "paid", "unpaid"].includes(kind);
  const end = events.findIndex((event, n) => n > 0 && !follows(event));
  return end < 0 ? events : events.slice(0, end);
}
