// Who looks like what.
import type { SeatCard } from "../protocol";
import { firstKnown, say } from "../words";
import { ANIMALS } from "./animals";
import { BOTS } from "./bots";

export type Character = keyof typeof ANIMALS | keyof typeof BOTS;
type Cast = Pick<SeatCard, "paint"> & { bot?: string | null; character?: string | null };

/** Those that people choose from. */
export const CHARACTERS = Object.keys(ANIMALS) as Character[];
export const RIVALS: Character[] = ["fox", "otter", "badger", "heron", "lynx"];

const BY_PAINT: Record<SeatCard["paint"], Character> = {
  orange: "cat",
  blue: "penguin",
  green: "fox",
  pink: "rabbit",
  yellow: "lion",
  violet: "dog",
  red: "panda",
  teal: "bear",
};
const BY_BOT: Record<string, Character | undefined> = {
  easy: "chick",
  greedy: "magpie",
  random: "monkey",
  strong: "shark",
  expert: "elephant",
};
export const SPARE = [...RIVALS.slice(1), ...Object.values(BY_BOT)] as Character[];

export const isCharacter = (id: unknown): id is Character =>
  typeof id === "string" && (Object.hasOwn(ANIMALS, id) || Object.hasOwn(BOTS, id));

/** Each seat's character: the one that it chose, or else one that no other seat has. */
export function castOf(seats: Cast[]): Character[] {
  const cast = seats.map(({ character }) => (isCharacter(character) ? character : undefined));
  const give = (wanted: (seat: Cast) => (Character | undefined)[]) => {
    for (const [n, seat] of seats.entries())
      cast[n] ??= wanted(seat).find((character) => character && !cast.includes(character));
  };
  give(({ bot, paint }) => [bot ? BY_BOT[bot] : BY_PAINT[paint]]);
  give(({ bot }) => (bot ? SPARE : CHARACTERS));
  return cast as Character[];
}

/** The name that goes with a bot's character. */
export function botNameOf(character: Character): string {
  const kind = Object.keys(BY_BOT).find((bot) => BY_BOT[bot] === character);
  const spare = `player.spare.${SPARE.indexOf(character) + 1}`;
  return say(firstKnown(`player.bot.${kind}`, spare));
}
