// Who has won, as in `sheets/winnings.py`.

import { UNIT } from "../../unit";
import { type Entry, sum, type TieBreak } from "../log";

export interface Standing {
  seat: number;
  money: number;
  notes: number;
  chips: number;
  /** Players who are level share a place. */
  place: number;
}

export const worth = ({ kind, amount }: Entry): number =>
  kind === "tie" ? 0 : kind === "fine" ? -amount : amount;

interface Scored {
  head: { players: { seat: number; resigned?: boolean }[]; tie_break: TieBreak };
  entries: Entry[];
}

/** Best first. Those who are level stay in their order at the table. */
export function standings({ head, entries }: Scored): Standing[] {
  const players = head.players.map(({ seat }) => ({
    seat,
    money: 0,
    notes: 0,
    chips: 0,
    place: 1,
  }));
  const bySeat = new Map(players.map((player) => [player.seat, player]));
  for (const entry of entries) {
    const player = bySeat.get(entry.seat) as Standing;
    player.money += worth(entry);
    if (entry.kind === "note" || entry.kind === "award") player.notes += entry.notes ?? 1;
    if (entry.kind === "chips") player.chips += entry.amount / UNIT;
  }
  const spare = (standing: Standing) =>
    standing.notes + (head.tie_break === "notes" ? 0 : standing.chips);
  // In the solo game there are two sides, and the rivals win or lose as one.
  const [own, ...rivals] = players;
  const together = head.tie_break === "together";
  const gaveUp = ({ seat }: Standing) =>
    Number(head.players.some((player) => player.seat === seat && player.resigned));
  const won = together && !gaveUp(own) && own.money > sum(rivals.map((rival) => rival.money));
  const winning = (player: Standing) => Number((player === own) === won);
  const behind = (a: Standing, b: Standing) =>
    together
      ? winning(b) - winning(a)
      : gaveUp(a) - gaveUp(b) || b.money - a.money || spare(b) - spare(a);
  players.sort((a, b) => behind(a, b) || b.money - a.money);
  for (let n = 1; n < players.length; n++) {
    players[n].place = behind(players[n], players[n - 1]) ? n + 1 : players[n - 1].place;
  }
  return players;
}
