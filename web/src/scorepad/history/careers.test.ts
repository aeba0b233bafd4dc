import { expect, test } from "vitest";
import type { Line, Summary } from "../rules/summaries";
import { careersOf } from "./careers";
import { type Filter, filtered, NO_FILTER } from "./Filters";

const line = (name: string, money: number, place: number): Line => {
  const rest = { missed: null, casinos: [0, 0, 0, 0, 0, 0, 0], person: "", mostlyBot: false };
  return { name, paint: "blue", bot: name === "Bot", money, place, ...rest };
};
const game = (id: string, lines: Line[], more: Partial<Summary> = {}): Summary => {
  const usual = { edition: "royale", onScreen: false, finished: true, rounds: 3, inDoubt: false };
  return { id, played: Date.now() / 1000, lines, ...usual, ...more };
};
const GAMES = [
  game("box", [line("Ann", 30, 1), line("Bo", 15, 2)]),
  game("screen", [line("ANN", 2, 2), line("Bot", 9, 1)], {
    edition: "classic",
    onScreen: true,
    rounds: 1,
  }),
  game("empty", [line("Ann", 0, 1), line("Bo", 0, 1)]),
  game("old", [line("Ann", 1, 2), line("Bo", 9, 1)], { played: 1_700_000_000 }),
];

test.each<[Partial<Filter>, string]>([
  [{}, "box screen empty"],
  [{ period: "2023" }, "old"],
  [{ period: "month", edition: "classic" }, "screen"],
  [{ period: "all", source: "box" }, "box empty old"],
  [{ peopleOnly: true }, "box empty"],
])("the filter %o leaves %s", (filter, ids) => {
  expect(filtered(GAMES, { ...NO_FILTER, ...filter }).map(({ id }) => id)).toEqual(ids.split(" "));
});

test("a season counts rounds, and no game in which nobody has money", () => {
  expect(careersOf(filtered(GAMES, NO_FILTER))).toMatchObject([
    { name: "Bot", wins: 1, games: 1 },
    { name: "Ann", wins: 1, games: 2, rounds: 4, money: 320_000 },
    { name: "Bo", wins: 0, games: 1 },
  ]);
});
