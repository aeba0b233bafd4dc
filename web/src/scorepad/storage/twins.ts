// Games of two ids that may be one game, as earlier releases and imports could leave it.
import { groups } from "../../household/facts";
import { SyncedFacts } from "../../household/SyncedFacts";
import type { Twins } from "../../protocol";
import { hasMoney, type Summary } from "../rules/summaries";

/** What people have said of such games. */
export const twins = new SyncedFacts<Twins>("twins");

/** So many casinos with money do not come out the same twice by chance. */
const TELLING = 6;

const factOf = (game: string) => game.slice(0, 24).toLowerCase();
const saidOf = ({ id }: Summary) => twins.latest[factOf(id)]?.value;

/** Say that a game is the same as another, or with no other, that it is a game of its own. */
export const settleTwin = (game: string, same_as = ""): void =>
  twins.change({ [factOf(game)]: { same_as } });

/** Each game once, and those that were merged into one of them. */
export function distinctGames(games: Summary[]): { kept: Summary[]; merged: Summary[] } {
  const there = new Set(games.map(({ id }) => id));
  const merged = games.filter((game) => {
    const isMerged = there.has(saidOf(game)?.same_as ?? "");
    // Two devices may each have merged one into the other.
    if (isMerged) there.delete(game.id);
    return isMerged;
  });
  return { kept: games.filter(({ id }) => there.has(id)), merged };
}

/** Pairs with the same result that nobody has been asked about. Names are no help, as they change. */
export function lookalikes(games: Summary[]): [Summary, Summary][] {
  const resultOf = ({ played, edition, lines }: Summary) => {
    const scores = lines.map(({ money, casinos }) => `${money} ${casinos}`).sort();
    const telling = lines.flatMap((line) => line.casinos).filter(Boolean).length >= TELLING;
    return [edition, scores, telling || played];
  };
  const scored = games.filter(hasMoney);
  return [...groups(scored, resultOf).values()].flatMap((alike) => {
    // The one that stays is one that has a record, if any has.
    const [first, ...others] = alike.sort(
      (a, b) => +b.onScreen - +a.onScreen || (a.id < b.id ? -1 : 1),
    );
    const open = alike.filter((game) => !saidOf(game)).length > 1;
    const second = others.find((game) => !saidOf(game));
    return open && second ? [[first, second]] : [];
  });
}
