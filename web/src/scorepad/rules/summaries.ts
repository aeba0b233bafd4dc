// A game's line in the history.
import { UNIT } from "../../unit";
import { type Game, type Player, SLOT, sum } from "../log";
import { doubtsOf } from "./doubts";
import { standings } from "./standings";

/** One player's part in it. Money is in tens of thousands. */
export interface Line {
  name: string;
  paint: Player["paint"];
  bot: boolean;
  money: number;
  place: number;
  /** By ties. It is null where nobody counted the dice. */
  missed: number | null;
  casinos: number[];
  person: string;
  mostlyBot: boolean;
}

export interface Summary {
  id: string;
  played: number;
  edition: string;
  onScreen: boolean;
  finished: boolean;
  lines: Line[];
  rounds: number;
  inDoubt: boolean;
}

export function summaryOf(id: string, game: Game, hasTable: boolean): Summary {
  const { head, entries, counts } = game;
  const onScreen = hasTable || !!head.on_screen;
  const tiesKnown = onScreen || counts.length > 0 || entries.some((entry) => entry.kind === "tie");
  const ranked = standings(game);
  const lines = head.players.map(({ seat, name, paint, bot, person = "", mostly_bot }): Line => {
    const { money = 0, place = 1 } = ranked.find((standing) => standing.seat === seat) ?? {};
    const total = (kind: string, casino?: number) =>
      sum(
        entries
          .filter((entry) => entry.seat === seat && entry.kind === kind)
          .map((entry) => (!casino || entry.casino === casino ? entry.amount / UNIT : 0)),
      );
    const casinos = Array.from({ length: SLOT }, (_, n) => total("note", n + 1));
    const missed = tiesKnown ? total("tie") : null;
    const mostlyBot = !!mostly_bot;
    return { name, paint, bot, money: money / UNIT, place, missed, casinos, person, mostlyBot };
  });
  const rounds = Math.max(0, ...entries.map((entry) => entry.round ?? 0)) || head.rounds;
  const { played, edition, finished } = head;
  const inDoubt = !onScreen && doubtsOf(game).length > 0;
  return { id, played, edition, onScreen, finished, lines, rounds, inDoubt };
}

export const hasMoney = ({ lines }: Summary): boolean => lines.some((line) => line.money);

/** A sheet on which nobody has anything was never played. A game on screen may have been resigned. */
export const isEmpty = (game: Summary): boolean => !game.onScreen && !hasMoney(game);
