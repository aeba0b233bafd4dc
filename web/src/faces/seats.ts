import { PAINTS } from "../pieces/Token";
import type { NewSeat } from "../protocol";
import { firstKnown, say } from "../words";
import { botNameOf, type Character, castOf, SPARE } from "./cast";

export type Seat = NewSeat & { bot: string | null };
type Taken = Pick<NewSeat, "name" | "paint" | "bot" | "character">[];

/** The first colour that nobody has, looking from a place in the palette. */
export function freePaint(seats: Pick<NewSeat, "paint">[], from = 0): NewSeat["paint"] {
  const order = [...PAINTS.slice(from), ...PAINTS];
  return order.find((paint) => seats.every((seat) => seat.paint !== paint)) ?? order[0];
}

/** A bot that the server's owner registered has only the name that they gave it. */
const worded = (key: string, bot: string) => (firstKnown(key, "") ? say(key) : bot);
export const botLabel = (bot: string): string => worded(`bot.${bot}`, bot);

/** A new bot, with a character and a name that nobody at the table has. */
export function botSeat(bot: string, seats: Taken): Seat {
  const paint = freePaint(seats);
  const character = castOf([...seats, { paint, bot }])[seats.length];
  return { name: botName(bot, character, seats), paint, bot, character };
}

export function botName(bot: string, character: Character, seats: Taken): string {
  const names = [
    firstKnown(`bot.${bot}`, "") ? botNameOf(character) : bot,
    ...[character, ...SPARE].map(botNameOf),
  ];
  return names.find((name) => seats.every((seat) => seat.name !== name)) ?? names[0];
}
