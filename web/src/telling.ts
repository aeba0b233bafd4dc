import type { Event, Option, SeatCard, Stake, Standing } from "./protocol";
import { firstKnown, plain, say, t } from "./words";

export type Colour = Stake["colour"];

export const nameOf = (colour: Colour, seats: SeatCard[]): string =>
  typeof colour === "number" ? plain(seats[colour].name) : say(`colour.${colour}`);

/** With `faceDown`, leaves out the amounts that players are meant to have to remember. */
export function tellEvent(event: Event, seats: SeatCard[], faceDown = false): string {
  const key = `event.${event.kind}`;
  const variant = typeof event.who === "string" ? ".neutral" : faceDown ? ".hidden" : "";
  const who = event.who === null ? "" : nameOf(event.who, seats);
  return say(firstKnown(key + variant, key), { ...event, who });
}

export function tellMove({ move }: Option, question: string | null): string {
  const [verb, value] = Object.entries(move)[0];
  const key = `move.${verb}`;
  const known = firstKnown(
    `${key}.${question}`,
    `${key}.${value}`,
    move.big ? `${key}.big` : "",
    key,
  );
  return say(known, { count: move.group ?? value, ...move });
}

export function tellStanding({ stakes }: Standing, seats: SeatCard[]): string {
  const told = stakes.map((stake) =>
    t(stake.tied ? "stake.tied" : stake.note ? "stake.paid" : "stake.unpaid", {
      ...stake,
      who: nameOf(stake.colour, seats),
    }),
  );
  return told.join(" ");
}
