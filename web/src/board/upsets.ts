// The game's best moments: a move that ties someone out of a note, or takes it from them.
import type { Colour } from "../describe";
import type { Standing } from "../protocol";

export interface Upset {
  kind: "tie" | "steal";
  by: Colour;
  /** All who are now tied, or the one who was robbed. */
  victims: Colour[];
  amount: number;
}

/** Players and solo rivals, unlike the phantom and the other colours that belong to nobody. */
export const hasFace = (colour: Colour | null): colour is Colour =>
  typeof colour === "number" || !!colour?.startsWith("rival");

/** What `by`'s move did to the others at one casino, if it cost any of them money. */
export function upsetOf(before: Standing, after: Standing, by: Colour): Upset | null {
  const now = (colour: Colour) => after.stakes.find((stake) => stake.colour === colour);
  const loser = before.stakes.find(
    ({ colour, note }) => colour !== by && hasFace(colour) && note > (now(colour)?.note ?? 0),
  );
  const left = loser && now(loser.colour);
  if (!left) return null;
  const amount = loser.note;
  if (left.tied) {
    const tied = after.stakes.filter((stake) => stake.tied && stake.count === left.count);
    return { kind: "tie", by, victims: tied.map((stake) => stake.colour), amount };
  }
  return now(by)?.note === amount ? { kind: "steal", by, victims: [loser.colour], amount } : null;
}
