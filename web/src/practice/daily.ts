// The daily challenge's dates and scores.
import type { Latest } from "../household/facts";
import type { Result } from "../household/results";
import type { DailyResult } from "../protocol";

/** By this device's calendar. */
export function dateOf(now: Date, daysBack = 0): string {
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysBack);
  return new Date(day).toISOString().slice(0, 10);
}

export const dailyId = (date: string, person: string): string => `${date}-${person}`;

export const dailyResults = (results: Latest<Result>): DailyResult[] =>
  Object.values(results)
    .flatMap(({ value }) => (value.kind === "daily" ? [value] : []))
    .sort((a, b) => b.date.localeCompare(a.date));

/** A streak stands until the end of the day after its last game. */
export function streakOf(dates: string[], now: Date): number {
  const played = new Set(dates);
  const first = played.has(dateOf(now)) ? 0 : 1;
  let count = 0;
  while (played.has(dateOf(now, first + count))) count++;
  return count;
}

export const scoreOf = (scores: number[]): number =>
  scores.length ? Math.round(scores.reduce((a, b) => a + b) / scores.length) : 100;

/** 2 for the best move, 1 for the better half, and 0 for the worse. */
export const markOf = (score: number): number => (score === 100 ? 2 : Number(score >= 50));
