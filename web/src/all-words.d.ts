declare module "all-words" {
  export type Entries = Record<string, string | Record<string, string>>;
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
  /** Some of the catalogue, by language. */
  export type Part = Record<string, () => Promise<{ default: Entries }>>;
  /** Each language's name for itself. */
  export const languages: Record<string, string>;
  export const first: Part;
  export const later: Part;
}

declare module "scorepad-words" {
  export { first } from "all-words";
}

declare module "box-names" {
  const names: Record<string, string>;
  export default names;
}
