import { expect, test } from "vitest";
import type { Colour } from "../describe";
import type { Event, Standing } from "../protocol";
import { highlights } from "./highlights";
import { upsetOf } from "./upsets";

/** Each colour's count, and its note in thousands or "tie". */
const casino = (...rows: [Colour, number, number | "tie"][]) =>
  ({
    stakes: rows.map(([colour, count, note]) => ({
      colour,
      count,
      tied: note === "tie",
      note: note === "tie" ? 0 : note,
    })),
  }) as Standing;

test("overtaking steals the leader's note", () => {
  expect(upsetOf(casino([1, 2, 90]), casino([0, 3, 90], [1, 2, 20]), 0)).toEqual({
    kind: "steal",
    by: 0,
    victims: [1],
    amount: 90,
  });
});

test("matching the leader ties both out", () => {
  const after = casino([0, 2, "tie"], [1, 2, "tie"], [2, 1, 90]);
  expect(upsetOf(casino([1, 2, 90], [2, 1, 0]), after, 0)).toMatchObject({
    kind: "tie",
    victims: [0, 1],
  });
});

test("a move that costs no player anything upsets nobody", () => {
  expect(upsetOf(casino([1, 2, 90]), casino([1, 2, 90], [0, 1, 20]), 0)).toBeNull();
  expect(upsetOf(casino(["white", 2, 90]), casino([0, 3, 90], ["white", 2, 0]), 0)).toBeNull();
});

test("everyone has a moment of their own, even with no money", () => {
  const events = [
    { kind: "placed", who: 0, casino: 1, count: 3 },
    { kind: "placed", who: 1, casino: 1, count: 2 },
    { kind: "placed", who: 2, casino: 1, count: 1 },
    { kind: "placed", who: 2, casino: 2, count: 1 },
    { kind: "paid", who: 0, casino: 1, amount: 90_000 },
  ] as unknown as Event[];
  expect(highlights(events, 3)).toEqual([
    "Won $90,000 in one go!",
    "Placed 2 dice at once!",
    "Visited 2 casinos!",
  ]);
});
