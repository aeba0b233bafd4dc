import { expect, test } from "vitest";
import { inRealBrowser } from "./inApp";

test.each([
  [
    "iPhone KAKAOTALK",
    "kakaotalk://web/openExternal?url=https%3A%2F%2Fa.test%2Fb%2F%23%2Fjoin%2FC",
  ],
  ["Android Line/14", "https://a.test/b/?openExternalBrowser=1#/join/C"],
  ["Android Instagram", "intent://a.test/b/#/join/C#Intent;scheme=https;end"],
  ["iPhone NAVER(inapp", "x-safari-https://a.test/b/#/join/C"],
])("the way out of %s keeps the whole address", (agent, link) => {
  expect(inRealBrowser("https://a.test/b/#/join/C", agent)).toBe(link);
});
