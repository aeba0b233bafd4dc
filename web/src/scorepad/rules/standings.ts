// Who has won, as in `scorepad/winnings.py`.

import { UNIT } from "../../unit";
import type { Entry, TieBreak } from "../log";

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

/** Best first. Those who are level stay in the order of their seats. */
export function standings(seats: number, entries: Entry[], tieBreak: TieBreak): Standing[] {
  const players = Array.from({ length: seats }, (_, seat) => {
    return { seat, money: 0, notes: 0, chips: 0, place: 1 };
  });
  for (const entry of entries) {
    const player = players[entry.seat];
    player.money += worth(entry);
    if (entry.kind === "note" || entry.kind === "award") player.notes++;
    if (entry.kind === "chips") player.chips += entry.amount / UNIT;
  }
  const spare = (one: Standing) => one.notes + (tieBreak === "notes" ? 0 : one.chips);
  const behind = (a: Standing, b: Standing) => b.money - a.money || spare(b) - spare(a);
  players.sort(behind);
  for (let n = 1; n < seats; n++) {
    players[n].place = behind(players[n], players[n - 1]) ? n + 1 : players[n - 1].place;
  }
  return players;
}
