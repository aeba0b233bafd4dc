// What the history's lines say about each player.
import { nameKey } from "../../household/names";
import { personOf } from "../../household/people";
import type { LogPlayer } from "../../protocol";
import { UNIT } from "../../unit";
import { SLOT } from "../log";
import { isEmpty, type Line, type Summary } from "../rules/summaries";

/** Who a line is about. `key` is the same in all of their games. */
export function playerIn(
  { name, paint, bot, person: id }: Line,
  played: number,
): LogPlayer & { key: string } {
  const person = bot ? undefined : personOf({ name, person: id }, played);
  if (!person) return { key: `${+bot}/${nameKey(name)}`, name, paint, bot };
  return { key: person.id, name: person.name, paint: person.paint, bot: false, person: person.id };
}

export interface Career extends LogPlayer {
  key: string;
  games: number;
  rounds: number;
  wins: number;
  money: number;
  missed: number;
  /** The rounds for which `missed` is known. */
  counted: number;
  casinos: number[];
}

export const keysIn = ({ played, lines }: Summary): string[] =>
  lines.map((line) => playerIn(line, played).key);

/** The log has a doubt, or two of its players have since been merged into one person. */
export const isInDoubt = (game: Summary): boolean =>
  game.inDoubt || (!game.onScreen && new Set(keysIn(game)).size < game.lines.length);

export const isCounted = (game: Summary): boolean =>
  game.finished && !isEmpty(game) && !isInDoubt(game);

/** The keys of all who have sat at a table with a player, and so cannot be that player. */
export const metBy = (key: string, games: Summary[]): Set<string> =>
  new Set(games.map(keysIn).flatMap((keys) => (keys.includes(key) ? keys : [])));

/** By wins, then by their share of games, then by takings in a round. */
export function careersOf(newestFirst: Summary[]): Career[] {
  const careers = new Map<string, Career>();
  for (const { played, lines, rounds } of newestFirst.filter(isCounted)) {
    for (const line of lines) {
      const { money, place, missed, casinos } = line;
      const player = playerIn(line, played);
      let career = careers.get(player.key);
      if (!career) {
        const none = { games: 0, rounds: 0, wins: 0, money: 0, missed: 0, counted: 0 };
        career = { ...player, ...none, casinos: casinos.map(() => 0) };
        careers.set(player.key, career);
      }
      career.games++;
      career.rounds += rounds;
      career.wins += Number(place === 1);
      career.money += money * UNIT;
      career.missed += (missed ?? 0) * UNIT;
      career.counted += missed === null ? 0 : rounds;
      for (let n = 0; n < SLOT; n++) career.casinos[n] += casinos[n] * UNIT;
    }
  }
  return [...careers.values()].sort(behind);
}

export const behind = (a: Career, b: Career): number =>
  b.wins - a.wins || (a.wins && a.games - b.games) || b.money / b.rounds - a.money / a.rounds;

export type Duel = Record<"ahead" | "level" | "behind", number>;

/** How often a player finished ahead of each other player, by that player's key. */
export function duelsOf(key: string, games: Summary[]): Map<string, Duel> {
  const duels = new Map<string, Duel>();
  for (const game of games.filter(isCounted)) {
    const [keys, lines] = [keysIn(game), game.lines];
    const own = lines[keys.indexOf(key)];
    for (const [n, other] of own ? lines.entries() : []) {
      if (keys[n] === key) continue;
      const duel = duels.get(keys[n]) ?? { ahead: 0, level: 0, behind: 0 };
      duel[own.place < other.place ? "ahead" : own.place > other.place ? "behind" : "level"]++;
      duels.set(keys[n], duel);
    }
  }
  return duels;
}
