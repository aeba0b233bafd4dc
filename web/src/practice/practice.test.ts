import { expect, test, vi } from "vitest";
import { afterAnswer, queueOf } from "../coach/puzzles";
import type { Latest } from "../household/facts";
import { areSound, type Result, withTableIds } from "../household/results";
import { dateOf, scoreOf, streakOf } from "./daily";

vi.mock("../household/SyncedFacts", () => ({ SyncedFacts: class {} }));

const [first, second] = [4, 9].map((number) => ({ table: "ab", number }));
const on = (day: number, hour = 20) => new Date(2026, 2, day, hour).getTime();

test("a missed puzzle comes back the next day, and once more after it is solved", () => {
  const results: Latest<Result> = {};
  function answer(right: boolean, at: number) {
    for (const [id, value] of Object.entries(afterAnswer(second, right, results, at)))
      results[id] = { at, value };
  }
  const due = (at: number) => queueOf([first, second], results, at).due;
  answer(false, on(1));
  answer(true, on(1));
  expect(due(on(1, 23))).toEqual([first]);
  expect(due(on(2, 7))).toEqual([second, first]);
  answer(true, on(2));
  expect(due(on(4))).toEqual([first]);
  expect(due(on(5))).toEqual([second, first]);
  answer(true, on(5));
  expect(queueOf([first, second], results, on(999))).toEqual({
    due: [first],
    later: [],
    solved: 1,
  });
});

test("a streak runs over the end of a month, and lasts until a whole day is missed", () => {
  const dates = ["2026-02-25", "2026-02-27", "2026-02-28", "2026-03-01"];
  expect([1, 2, 3].map((day) => streakOf(dates, new Date(on(day))))).toEqual([3, 3, 0]);
  expect([0, 23].map((hour) => dateOf(new Date(on(1, hour))))).toEqual([
    "2026-03-01",
    "2026-03-01",
  ]);
  expect(scoreOf([100, 50, 0, 100])).toBe(63);
});

test("a backup's results follow their games, and bad ones are known", () => {
  const fact = (owed: number) => ({ at: 1, value: { kind: "puzzle" as const, owed } });
  expect(Object.keys(withTableIds({ "ab-4": fact(0), "cd-1": fact(1) }, { ab: "ef" }))).toEqual([
    "ef-4",
    "cd-1",
  ]);
  expect([0, 10, 0.5].map((owed) => areSound({ "ab-4": fact(owed) }))).toEqual([
    true,
    false,
    false,
  ]);
});
