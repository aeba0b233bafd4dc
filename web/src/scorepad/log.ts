// A winnings log. `server/log_messages.py` has the same shapes, and `scorepad/marks.py` says why.
import { PAINTS } from "../pieces/Token";
import type { SeatCard } from "../protocol";
import { nameKey } from "./files/spelling";

export const SLOT = 7;
export const MOST_PLAYERS = 8;
export const MOST_ROUNDS = 10;
export const MOST_ENTRIES = 1500;
export const LONGEST_NAME = 80;

export type TieBreak = "notes" | "notes_and_chips";
export type Neutral = "white" | "neutral" | "grey";
export type Colour = number | Neutral;

export interface Player {
  name: string;
  paint: SeatCard["paint"];
  bot: boolean;
}

export interface Head {
  kind: "head";
  edition: string;
  tie_break: TieBreak;
  rounds: number;
  slot: boolean;
  bonus: boolean;
  face_up: boolean;
  finished: boolean;
  played: number;
  players: Player[];
}

/** `amount` is never negative: a `fine` is subtracted, and a `tie` is money missed. */
export interface Entry {
  kind: "note" | "award" | "bonus" | "chips" | "fine" | "tie";
  round: number | null;
  casino: number | null;
  seat: number;
  amount: number;
}

export interface Dice {
  colour: Colour;
  face: number;
  small: number;
  big: number;
}

/** What the referee was told about one casino. */
export interface Count {
  kind: "dice";
  round: number;
  casino: number;
  notes: number[];
  dice: Dice[];
}

export type Value = Head | Entry | Count | null;
export type Marks = Record<string, { at: number; value: Value }>;
export type Changes = Record<string, Value>;
export type Written = Entry & { id: string };

export interface Game {
  head: Head;
  /** In the order that they were written. */
  entries: Written[];
  counts: Count[];
}

const unnamed = (seat: number): string => `#${seat + 1}`;

export function gameOf(marks: Marks): Game {
  const game: Game = { head: marks.head.value as Head, entries: [], counts: [] };
  for (const [id, { value }] of Object.entries(marks).sort(([, a], [, b]) => a.at - b.at)) {
    if (!value || value.kind === "head") continue;
    if (value.kind === "dice") game.counts.push(value);
    else game.entries.push({ ...value, id });
  }
  // A phone that had not heard of a new player may have written the list without them.
  const players = [...game.head.players];
  while (game.entries.some(({ seat }) => seat >= players.length) && players.length < MOST_PLAYERS) {
    const paint = PAINTS.find((one) => players.every((other) => other.paint !== one)) ?? PAINTS[0];
    players.push({ name: unnamed(players.length), paint, bot: false });
  }
  if (players.length > game.head.players.length) game.head = { ...game.head, players };
  return game;
}

/** The head with the players that such a list left out, if this phone still knows any. */
export function withLostPlayers(marks: Marks, known: Player[]): Head | null {
  const { head } = gameOf(marks);
  const taken = new Set(head.players.map(({ name }) => nameKey(name)));
  const players = head.players.map((one, seat) => {
    const lost = one.name === unnamed(seat) && known[seat];
    if (!lost || taken.has(nameKey(lost.name))) return one;
    const free = head.players.every(({ paint }) => paint !== lost.paint);
    return { ...lost, paint: free ? lost.paint : one.paint };
  });
  return players.some((one, seat) => one !== head.players[seat]) ? { ...head, players } : null;
}

/** The marks with some changed, each later than any before it whatever the phone's clock says. */
export function changed(marks: Marks, changes: Changes): Marks {
  let at = Math.max(Date.now(), ...Object.values(marks).map((mark) => mark.at));
  const later = Object.entries(changes).map(([id, value]) => [id, { at: ++at, value }]);
  return { ...marks, ...Object.fromEntries(later) };
}

export const newId = (bytes = 5): string =>
  [...crypto.getRandomValues(new Uint8Array(bytes))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

export const sum = (amounts: number[]): number => amounts.reduce((all, one) => all + one, 0);
