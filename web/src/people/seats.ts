import { PAINTS } from "../pieces/Token";
import type { NewSeat } from "../protocol";
import { firstKnown, say, t } from "../words";

export type Seat = NewSeat & { bot: string | null };
type Taken = Pick<NewSeat, "name" | "paint">[];

/** The first colour that nobody has, looking from a place in the palette. */
export function freePaint(seats: Taken, from = 0): NewSeat["paint"] {
  const order = [...PAINTS.slice(from), ...PAINTS];
  return order.find((paint) => seats.every((seat) => seat.paint !== paint)) ?? order[0];
}

/** A bot that the server's owner registered has only the name that they gave it. */
const worded = (key: string, bot: string) => (firstKnown(key, "") ? say(key) : bot);
export const botName = (bot: string): string => worded(`player.bot.${bot}`, bot);
export const botLabel = (bot: string): string => worded(`bot.${bot}`, bot);

export function botSeat(bot: string, seats: Taken): Seat {
  const usual = botName(bot);
  let name = usual;
  for (let number = 2; seats.some((seat) => seat.name === name); number++) {
    name = t("player.repeated", { name: usual, number });
  }
  return { name, paint: freePaint(seats), bot };
}
