// How the household did at its puzzles and daily challenges.

import type { DailyResult, PuzzleResult } from "../protocol";
import type { Latest } from "./facts";
import { SyncedFacts } from "./SyncedFacts";

export type Result = PuzzleResult | DailyResult;
export const results = new SyncedFacts<Result>("practice");

export const puzzleId = (table: string, number: number): string => `${table}-${number}`;

/** A restored game may get a new id, and its puzzles go with it. */
export const withTableIds = (
  results: Latest<Result>,
  ids: Record<string, string>,
): Latest<Result> =>
  Object.fromEntries(
    Object.entries(results).map(([id, fact]) => [
      id.replace(/^\w+/, (table) => (Object.hasOwn(ids, table) ? ids[table] : table)),
      fact,
    ]),
  );

const within = (most: number) => (n: number) => Number.isInteger(n) && n >= 0 && n <= most;

/** For what comes out of a file: one fact that the server refuses would hold up all the others. */
export const areSound = (results: Latest<Result>): boolean =>
  Object.entries(results).every(
    ([id, { value }]) =>
      /^[0-9a-z-]{1,24}$/.test(id) &&
      (value.kind === "puzzle"
        ? within(9)(value.owed)
        : value.kind === "daily" &&
          /^\d{4}-\d\d-\d\d [0-9a-f]{8}$/.test(`${value.date} ${value.person}`) &&
          value.scores.every(within(100))),
  );
