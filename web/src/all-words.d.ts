declare module "all-words" {
  type Entries = Record<string, string | Record<string, string>>;
  type Catalogue = typeof import("../../src/vegasdice/words/en/coach.json") &
    typeof import("../../src/vegasdice/words/en/learn.json") &
    typeof import("../../src/vegasdice/words/en/boulevard.json") &
    typeof import("../../src/vegasdice/words/en/errors.json") &
    typeof import("../../src/vegasdice/words/en/game.json") &
    typeof import("../../src/vegasdice/words/en/night.json") &
    typeof import("../../src/vegasdice/words/en/people.json") &
    typeof import("../../src/vegasdice/words/en/reference.json") &
    typeof import("../../src/vegasdice/words/en/scorepad.json") &
    typeof import("../../src/vegasdice/words/en/tiles.json") &
    typeof import("../../src/vegasdice/words/en/web.json");
  export type Key = keyof Catalogue;
  export const english: Entries;
  export const languages: Record<string, { name: string; load(): Promise<Entries> }>;
}

declare module "scorepad-words" {
  export { english, languages } from "all-words";
}
