// Which of someone's mistakes to put to them, and when.
import type { Latest } from "../household/facts";
import { puzzleId, type Result } from "../household/results";

export interface Puzzle {
  table: string;
  number: number;
}

/** By how often it has yet to be solved: a miss is asked again after one day, and then three. */
const DAYS_AWAY = [Number.POSITIVE_INFINITY, 3, 1];
const AFTER_A_MISS = DAYS_AWAY.length - 1;

/** From the start of the day, so that an evening's miss is back the next morning. */
function dueAt({ at, value }: Latest<Result>[string]): number {
  const days = DAYS_AWAY[value.kind === "puzzle" ? Math.min(value.owed, AFTER_A_MISS) : 0];
  const then = new Date(at);
  return Number.isFinite(days)
    ? new Date(then.getFullYear(), then.getMonth(), then.getDate() + days).getTime()
    : days;
}

/** Those that have come back are first. The others keep their order. */
export function queueOf(all: Puzzle[], results: Latest<Result>, now: number) {
  const resultOf = ({ table, number }: Puzzle) => results[puzzleId(table, number)];
  const met = all.filter(resultOf);
  const times = met.map((puzzle) => dueAt(resultOf(puzzle)));
  return {
    due: [...met.filter((_, n) => times[n] <= now), ...all.filter((puzzle) => !resultOf(puzzle))],
    later: times.filter((time) => time > now && Number.isFinite(time)).sort((a, b) => a - b),
    solved: times.filter((time) => !Number.isFinite(time)).length,
  };
}

/** What an answer changes. Only the first counts, until the puzzle is due again. */
export function afterAnswer(
  { table, number }: Puzzle,
  right: boolean,
  results: Latest<Result>,
  now: number,
): Record<string, Result> {
  const id = puzzleId(table, number);
  const last = results[id];
  if (last && dueAt(last) > now) return {};
  const owed = last?.value.kind === "puzzle" ? last.value.owed : 1;
  return { [id]: { kind: "puzzle", owed: right ? owed - 1 : AFTER_A_MISS } };
}
