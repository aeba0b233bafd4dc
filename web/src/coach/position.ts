// A real table as it is being typed in, and the position that the server is asked about.
import type { EditionCard } from "../protocol";
import { upTo } from "../ui/fields";
import { UNIT } from "../unit";

export type Who = number | "white" | "neutral";

export interface Spot {
  notes: number[];
  /** Small dice, by seat or neutral colour. */
  small: Record<string, number>;
  big: Who[];
}

export interface Purse {
  money: number;
  notes: number;
  chips: number;
  white: number;
}

export interface Draft {
  edition: string;
  round: number;
  mover: number;
  seats: Purse[];
  casinos: Spot[];
  /** The numbers rolled, in the order of `diceInHand`. */
  roll: number[];
}

export const DICE = 8;

export function newDraft(edition: string, count: number): Draft {
  const white = edition === "phantom" ? (count === 2 ? 4 : 2) : 0;
  return {
    edition,
    round: 1,
    mover: 0,
    seats: upTo(count).map(() => ({
      money: 0,
      notes: 0,
      chips: edition.startsWith("royale") ? 2 : 0,
      white,
    })),
    casinos: upTo(6).map(() => ({ notes: [], small: {}, big: [] })),
    roll: [],
  };
}

export function coloursOf({ seats }: Draft, { defaults, for_two }: EditionCard): Who[] {
  const colours: Who[] = seats.map((_, seat) => seat);
  if (defaults.phantom) colours.push("white");
  if (seats.length === 2 && for_two.neutral) colours.push("neutral");
  return colours;
}

/** The dice of a colour that no casino has. */
export function unplaced({ casinos, seats }: Draft, who: Who, { defaults }: EditionCard) {
  const hasBig = !!defaults.big_die && who !== "white";
  const held = who === "white" ? seats.reduce((sum, seat) => sum + seat.white, 0) : 0;
  const placed = casinos.reduce((sum, spot) => sum + (spot.small[who] ?? 0), 0);
  const big = hasBig && !casinos.some((spot) => spot.big.includes(who));
  return { small: DICE - Number(hasBig) - placed - held, big: Number(big) };
}

export function diceInHand(draft: Draft, edition: EditionCard): ("small" | "big" | "white")[] {
  const hand = { ...unplaced(draft, draft.mover, edition), white: draft.seats[draft.mover].white };
  return (["small", "big", "white"] as const).flatMap((sort) => upTo(hand[sort]).map(() => sort));
}

export function positionOf(draft: Draft, edition: EditionCard): Record<string, unknown> {
  const { seats, casinos } = draft;
  const hands = seats.map(({ white }, seat) => ({ ...unplaced(draft, seat, edition), white }));
  const sorts = diceInHand(draft, edition);
  const rolled = (sort: string) => draft.roll.filter((_, n) => sorts[n] === sort);
  const count = (spot: Spot, who: Who) =>
    (spot.small[who] ?? 0) + 2 * Number(spot.big.includes(who));
  return {
    edition: edition.name,
    options: { tiles: false },
    round: draft.round,
    to_move: draft.mover,
    money: seats.map((seat) => seat.money + UNIT * seat.chips),
    notes: seats.map((seat) => seat.notes),
    chips: seats.map((seat) => seat.chips),
    left: hands.map(({ small, big, white }) => small + big + white),
    hands,
    casinos: casinos.map((spot) => ({
      notes: spot.notes,
      dice: seats.map((_, seat) => count(spot, seat)),
      neutral: { white: count(spot, "white"), neutral: count(spot, "neutral") },
      big: spot.big,
    })),
    roll: rolled("small"),
    big: rolled("big")[0],
    neutral: rolled("white"),
  };
}
