// A game's line in the history.
import { UNIT } from "../../unit";
import { type Game, type Player, SLOT, sum } from "../log";
import { doubtsOf } from "./doubts";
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
  person?: string,
  mostlyBot?: 1,
];
export type Summary = [
  id: string,
  played: number,
  edition: string,
  onScreen: Flag,
  finished: Flag,
  lines: Line[],
  rounds: number,
  inDoubt?: 1,
];

const flag = (on?: boolean): Flag => (on ? 1 : 0);

export function summaryOf(id: string, game: Game, hasTable: boolean): Summary {
  const { head, entries, counts } = game;
  const onScreen = hasTable || head.on_screen;
  const tiesKnown = onScreen || counts.length > 0 || entries.some((one) => one.kind === "tie");
  const ranked = standings(game);
  const lines = head.players.map(({ seat, name, paint, bot, person = "", mostly_bot }): Line => {
    const { money = 0, place = 1 } = ranked.find((one) => one.seat === seat) ?? {};
    const total = (kind: string, casino?: number) =>
      sum(
        entries
          .filter((one) => one.seat === seat && one.kind === kind)
          .map((one) => (!casino || one.casino === casino ? one.amount / UNIT : 0)),
      );
    const casinos = Array.from({ length: SLOT }, (_, n) => total("note", n + 1));
    const missed = tiesKnown ? total("tie") : null;
    const line: Line = [name, paint, flag(bot), money / UNIT, place, missed, casinos, person];
    if (mostly_bot) line[8] = 1;
    return line;
  });
  const rounds = Math.max(0, ...entries.map((one) => one.round ?? 0)) || head.rounds;
  const { played, edition, finished } = head;
  const summary: Summary = [id, played, edition, flag(onScreen), flag(finished), lines, rounds];
  if (!onScreen && doubtsOf(game).length) summary[7] = 1;
  return summary;
}

export const hasMoney = ([, , , , , lines]: Summary): boolean => lines.some((line) => line[3]);

/** A sheet on which nobody has anything was never played. A game on screen may have been resigned. */
export const isEmpty = (game: Summary): boolean => !game[3] && !hasMoney(game);
