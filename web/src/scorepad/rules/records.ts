// The history: a line for each game, and what the lines say about each player.

import { UNIT } from "../../unit";
import { nameKey } from "../files/spelling";
import { type Game, type Player, SLOT, sum } from "../log";
import { standings } from "./standings";

type Flag = 0 | 1;
/** Money is in tens of thousands. `missed` is by ties, and null where nobody counted the dice. */
export type Line = [
  name: string,
  paint: Player["paint"],
  bot: Flag,
  money: number,
  place: number,
  missed: number | null,
  casinos: number[],
];
/** As `summary_of` in `scorepad/marks.py` makes it. */
export type Summary = [
  id: string,
  played: number,
  edition: string,
  onScreen: Flag,
  finished: Flag,
  lines: Line[],
];

const flag = (on: boolean): Flag => (on ? 1 : 0);

export function summaryOf(id: string, { head, entries, counts }: Game, onScreen: boolean): Summary {
  const tiesKnown = onScreen || counts.length > 0 || entries.some((one) => one.kind === "tie");
  const lines = standings(head.players.length, entries, head.tie_break)
    .sort((a, b) => a.seat - b.seat)
    .map(({ seat, money, place }): Line => {
      const { name, paint, bot } = head.players[seat];
      const total = (kind: string, casino?: number) =>
        sum(
          entries
            .filter((one) => one.seat === seat && one.kind === kind)
            .map((one) => (!casino || one.casino === casino ? one.amount / UNIT : 0)),
        );
      const casinos = Array.from({ length: SLOT }, (_, n) => total("note", n + 1));
      return [
        name,
        paint,
        flag(bot),
        money / UNIT,
        place,
        tiesKnown ? total("tie") : null,
        casinos,
      ];
    });
  return [id, head.played, head.edition, flag(onScreen), flag(head.finished), lines];
}

export interface Career extends Player {
  key: string;
  games: number;
  wins: number;
  money: number;
  missed: number;
  /** The games in which `missed` is known. */
  counted: number;
  casinos: number[];
}

/** People before bots, and then by games played. The newest game gives the name and colour. */
export function careersOf(newestFirst: Summary[]): Career[] {
  const careers = new Map<string, Career>();
  for (const [, , , , finished, lines] of newestFirst) {
    for (const [name, paint, bot, money, place, missed, casinos] of finished ? lines : []) {
      const key = nameKey(name);
      let one = careers.get(key);
      if (!one) {
        const none = { games: 0, wins: 0, money: 0, missed: 0, counted: 0 };
        one = { key, name, paint, bot: !!bot, ...none, casinos: casinos.map(() => 0) };
        careers.set(key, one);
      }
      one.games++;
      one.wins += flag(place === 1);
      one.money += money * UNIT;
      one.missed += (missed ?? 0) * UNIT;
      one.counted += flag(missed !== null);
      for (let n = 0; n < SLOT; n++) one.casinos[n] += casinos[n] * UNIT;
    }
  }
  return [...careers.values()].sort((a, b) => +a.bot - +b.bot || b.games - a.games);
}

export type Duel = Record<"ahead" | "level" | "behind", number>;

/** How often a player finished ahead of each other player, by that player's key. */
export function duelsOf(key: string, games: Summary[]): Map<string, Duel> {
  const duels = new Map<string, Duel>();
  for (const [, , , , finished, lines] of games) {
    const own = finished && lines.find(([name]) => nameKey(name) === key);
    if (!own) continue;
    for (const other of lines) {
      if (other === own) continue;
      const duel = duels.get(nameKey(other[0])) ?? { ahead: 0, level: 0, behind: 0 };
      duel[own[4] < other[4] ? "ahead" : own[4] > other[4] ? "behind" : "level"]++;
      duels.set(nameKey(other[0]), duel);
    }
  }
  return duels;
}
