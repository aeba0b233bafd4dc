// What Royale's tiles mean for the sheet: which can pay a card, when, and how much.
import { UNIT } from "../../unit";
import type { Game } from "../log";

const cards = (...tens: number[]) => tens.map((n) => n * UNIT);

/** Awards under $30,000 are paid in chips, which are counted at the end. */
export const PAID_IN_PLAY: Record<string, number[]> = {
  A1: cards(3, 4),
  A2: cards(3, 4, 5, 6, 7, 8),
  B2: cards(3, 4, 6),
  D1: cards(3, 4, 5, 6),
  E1: cards(3),
  F2: cards(3),
  H2: cards(3),
};
export const PAID_AT_PAYOUT: Record<string, number[]> = {
  C1: cards(10),
  G1: cards(4, 6, 8, 10),
  G2: cards(3, 6),
  H1: cards(3, 4, 5, 6),
  H2: cards(6),
};
export const PRIME_TIME = "B1";
export const BAD_LUCK = "C2";
export const WITH_GREY_DICE = ["F1", "F2"];
export const TILE_CASINOS = 3;

export const awardsOf = (tile: string): number[] => [
  ...(PAID_IN_PLAY[tile] ?? []),
  ...(PAID_AT_PAYOUT[tile] ?? []),
];

/** A round's tiles, from casino 1 up. */
export const tilesOf = ({ tiles }: Game, round: number | null) =>
  tiles
    .flatMap(({ tile, ...laid }) => (tile && laid.round === round ? { ...laid, tile } : []))
    .sort((a, b) => a.casino - b.casino);

/** Different tiles of the eight, each with either side up. */
export function drawTiles(count: number): string[] {
  const letters = [..."ABCDEFGH"];
  const below = (most: number) => Math.floor(Math.random() * most);
  return Array.from(
    { length: count },
    () => letters.splice(below(letters.length), 1)[0] + (below(2) + 1),
  );
}
