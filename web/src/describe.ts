import type { Event, Option, SeatCard, Stake, Standing } from "./protocol";
import { firstKnown, plain, say, t } from "./words";

export type Colour = Stake["colour"];

const LONGEST_NAME = 14;

/** A long name must leave room for what is said about it. */
function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/** A bot that stood in for another is named before it. */
export const seatName = ({ name, replaced }: { name: string; replaced?: boolean }): string =>
  replaced ? t("seat.replaced", { bot: t("player.bot.greedy"), who: name }) : plain(name);

export const nameOf = (colour: Colour, seats: SeatCard[]): string =>
  typeof colour === "number" ? shortened(seatName(seats[colour])) : say(`colour.${colour}`);

/** With `faceDown`, leaves out the amounts that players are meant to have to remember. */
export function describeEvent(event: Event, seats: SeatCard[], faceDown = false): string {
  const key = `event.${event.kind}`;
  const neutral = typeof event.who === "string" && !event.who.startsWith("rival");
  const variant = neutral ? ".neutral" : faceDown ? ".hidden" : "";
  const whom = event.transfers.length ? nameOf(event.transfers[0].colour, seats) : "";
  const who = event.who === null ? "" : nameOf(event.who, seats);
  return say(firstKnown(key + variant, key), { ...event, who, whom });
}

export function describeMove(
  { move }: Pick<Option, "move">,
  question: string | null,
  seats: SeatCard[],
): string {
  const [verb, value] = Object.entries(move)[0];
  const key = `move.${verb}`;
  const known = firstKnown(
    `${key}.${question}`,
    `${key}.${value}`,
    move.big ? `${key}.big` : "",
    key,
  );
  const facts: Record<string, unknown> = { count: move.group ?? value, ...move };
  if ("kick" in move) facts.kick = nameOf(move.kick as Colour, seats);
  if ("die" in move) facts.die = say(`die.${move.die}.one`);
  const text = say(known, facts);
  return move.face ? t("move.showing", { move: text, face: move.face }) : text;
}

/** The note that a stake would take, if any. A rainbow is 0. */
export function noteOf({ stakes, notes }: Standing, stake: Stake): number | undefined {
  return notes[stakes.filter((stake) => stake.count && !stake.tied).indexOf(stake)];
}

/** On the slot machine, where they break ties. */
export const pipsOf = ({ dice, faces = [] }: Stake): number =>
  faces.reduce((sum, face, n) => sum + face * (dice[n] === "big" ? 2 : 1), 0);

export function describeStanding(standing: Standing, seats: SeatCard[]): string {
  const tell = (stake: Stake) => {
    const [note, pips] = [noteOf(standing, stake), pipsOf(stake)];
    const fate = stake.tied ? "tied" : note ? "paid" : note === 0 ? "rainbow" : "unpaid";
    const count = pips ? t("text.pips", { dice: stake.count, pips }) : stake.count;
    return t(`stake.${fate}`, { note, count, who: nameOf(stake.colour, seats) });
  };
  return standing.stakes
    .filter((stake) => stake.count)
    .map(tell)
    .join(" ");
}
