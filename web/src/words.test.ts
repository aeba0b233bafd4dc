import { expect, test } from "vitest";
import { briefly, loadLanguage, money, thousands } from "./words";

test("Korean counts in ten thousands, but not for zero", async () => {
  await loadLanguage("ko");
  const forms = (amount: number) => [money(amount), thousands(amount), briefly(amount)];
  expect(forms(60_000)).toEqual(["6만 달러", "6만", "6만"]);
  expect(forms(0)).toEqual(["0달러", "0", "0"]);
});
