// What each edit writes. A fact always has the same id, so two phones' edits meet only there.
import { newId } from "../household/facts";
import type { LogPlayer } from "../protocol";
import { type Changes, type Entry, type Game, newSeat, type Settings, samePlace } from "./log";

export const setting = (part: Settings): Changes =>
  Object.fromEntries(
    Object.entries(part).map(([name, value]) => [
      `set-${name.replace("_", "-")}`,
      { kind: "setting", [name]: value },
    ]),
  );

export function joining(player: LogPlayer, seat = newSeat()): Changes {
  return { [`p${seat}`]: { ...player, kind: "player", seat, removed: false } };
}

export const renaming = (seat: number, name: string, person = ""): Changes => ({
  [`p${seat}-name`]: { kind: "player", seat, name, person },
});

export const repainting = (seat: number, paint: LogPlayer["paint"]): Changes => ({
  [`p${seat}-paint`]: { kind: "player", seat, paint },
});

export const givingDice = (seat: number, extra_dice: number): Changes => ({
  [`p${seat}-dice`]: { kind: "player", seat, extra_dice },
});

export const leaving = (seat: number): Changes => ({
  [`p${seat}-removed`]: { kind: "player", seat, removed: true },
});

export const starting = (round: number, seat: number): Changes => ({
  [`starter${round}`]: { kind: "starter", round, seat },
});

export const laying = (round: number, casino: number, tile: string | null): Changes => ({
  [`t${round}c${casino}`]: { kind: "tile", round, casino, tile },
});

/** A new entry, or one in place of the entry `id`. An amount of 0 removes that. */
export function entering({ entries }: Game, entry: Entry, id?: string): Changes {
  // Chips are one count for a player, even if two phones enter it.
  const fresh = entry.kind === "chips" ? `chips${entry.seat}` : newId();
  const changes: Changes = { [id ?? fresh]: entry.amount ? entry : null };
  // Those who tied for a note missed what it is now said to be.
  const old = entries.find(
    (written) => written.id === id && written.kind === "note" && entry.amount,
  );
  for (const { id, ...tie } of entries) {
    if (tie.kind === "tie" && old && samePlace(tie, old) && tie.amount === old.amount) {
      changes[id] = { ...tie, amount: entry.amount };
    }
  }
  return changes;
}
