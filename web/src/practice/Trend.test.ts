import { h, render } from "preact";
import { expect, test } from "vitest";
import type { Game } from "./progress";
import { Trend } from "./Trend";

/** The numbers on the chart, for games that are given newest first. */
function shown(...lucks: number[]) {
  const games = lucks.map((luck, n) => ({ luck, played: 1e9 - n, table: `${n}` }) as Game);
  const page = document.createElement("div");
  render(h(Trend, { games, parts: ["luck"] }), page);
  return [...page.querySelectorAll("b")].map(({ textContent }) => textContent);
}

test("a bar shows its own value, and the newest always does", () => {
  expect(shown(-0.301)).toEqual(["−30.1"]);
  expect(shown(-0.301, 0.5)).toEqual(["+50.0", "−30.1"]);
  expect(shown(-0.301, ...Array(12).fill(0.5))).toEqual(["−30.1"]);
});
