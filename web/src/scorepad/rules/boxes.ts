// What is in each edition's box. A test holds this equal to the engine.

import { PILES } from "../../pieces/piles";
import { UNIT } from "../../unit";
import type { Colour, Game, Head, Neutral, Player, TieBreak } from "../log";

import { TILE_CASINOS, tilesOf, WITH_GREY_DICE } from "./royale";

export interface Box {
  most: number;
  rounds: number;
  /** How many notes there are of $10,000, $20,000 and so on. */
  notes: number[];
  big: boolean;
  /** Chips, tile awards and fines. */
  royale: boolean;
  tieBreak: TieBreak;
}

const NOTES = PILES[2012];
const classic: Box = {
  most: 5,
  rounds: 4,
  notes: NOTES,
  big: false,
  royale: false,
  tieBreak: "notes",
};
const royale: Box = { ...classic, rounds: 3, big: true, royale: true, tieBreak: "notes_and_chips" };

export const BOXES: Record<string, Box> = {
  royale: { ...royale, notes: [0, 0, 11, 11, 13, 15, 13, 11, 9, 7] },
  "royale-54": royale,
  classic,
  phantom: { ...classic, most: 4 },
  boulevard: { ...classic, most: 8, notes: [...NOTES, 5], big: true },
  solo: { ...classic, most: 1, rounds: 1, notes: PILES[2018] },
};

/** As "With young children" on the screen. */
export const CHILDREN = { rounds: 2, extraDice: 2 };
export const MOST_EXTRA_DICE = 4;
export const RIVALS = 4;
export const BONUS = 5 * UNIT;

export const boxOf = (edition: string): Box =>
  Object.hasOwn(BOXES, edition) ? BOXES[edition] : classic;

export const hasTiles = ({ edition, children }: Head): boolean =>
  boxOf(edition).royale && !children;

/** A solo log that is not against the rivals' sum was played with the base game's notes. */
export const notesOf = ({ edition, tie_break }: Head): number[] =>
  edition === "solo" && tie_break !== "together" ? NOTES : boxOf(edition).notes;

export const valuesOf = (box: Box): number[] =>
  box.notes.flatMap((count, n) => (count ? [(n + 1) * UNIT] : []));

/** The colours without a player that lie on a round's casinos, and those that an option adds. */
export function neutralsOf(game: Game, round: number): Record<"usual" | "optional", Neutral[]> {
  const { edition, players } = game.head;
  const { royale } = boxOf(edition);
  const tiles = tilesOf(game, round);
  const grey = tiles.some((laid) => WITH_GREY_DICE.includes(laid.tile));
  const colours: [Neutral, usual: boolean, optional: boolean][] = [
    ["neutral", royale && players.length === 2, royale && players.length < 5],
    ["grey", grey, hasTiles(game.head) && tiles.length < TILE_CASINOS],
    ["white", edition === "phantom", edition === "boulevard" && players.length < 6],
  ];
  return {
    usual: colours.flatMap(([colour, usual]) => (usual ? colour : [])),
    optional: colours.flatMap(([colour, usual, optional]) => (optional && !usual ? colour : [])),
  };
}

export function handOf({ edition, players }: Head, colour: Colour): { small: number; big: number } {
  if (colour === "grey") return { small: 9, big: 0 };
  if (colour === "white") return { small: players.length > 4 ? 10 : 8, big: 0 };
  const extra = players.find(({ seat }) => seat === colour)?.extra_dice ?? 0;
  return boxOf(edition).big ? { small: 7 + extra, big: 1 } : { small: 8 + extra, big: 0 };
}

export const newHead = (edition: string, players: Player[]): Head => ({
  kind: "head",
  edition,
  tie_break: boxOf(edition).tieBreak,
  rounds: boxOf(edition).rounds,
  slot: false,
  bonus: false,
  face_up: false,
  finished: false,
  played: Math.floor(Date.now() / 1000),
  players,
});
