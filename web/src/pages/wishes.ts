// What the set-up page remembers, and the table that it asks for.
import { botSeat, type Seat } from "../people/seats";
import type { EditionCard, NewTable } from "../protocol";
import { speed } from "../state";
import { kept } from "../store";
import { t } from "../words";
import { houseRules, type Rules } from "./HouseRules";
import { CHILD_DICE } from "./SeatRow";

export interface Wishes {
  edition: string;
  seats: Seat[];
  rules: Rules;
  children?: boolean;
}

export const remembered = kept<Wishes>("set-up", {
  edition: "classic",
  seats: [
    { name: "", paint: "orange", bot: null },
    { name: "", paint: "blue", bot: "easy" },
    { name: "", paint: "green", bot: "greedy" },
  ],
  rules: {},
});

/** Seats that were given no name get one in the present language. */
export function named(seats: Seat[]): Seat[] {
  const all = seats.map((seat) => ({ ...seat, name: seat.name.trim() }));
  for (const [n, seat] of all.entries()) {
    seat.name ||= seat.bot ? botSeat(seat.bot, all).name : t("player.numbered", { number: n + 1 });
  }
  return all;
}

/** The other seats stay remembered while the solo game is chosen. */
export const seatsOf = ({ seats, edition }: Wishes): Seat[] =>
  edition === "solo" ? seats.slice(0, 1).map((seat) => ({ ...seat, dice: null })) : seats;

export function tableOf(wishes: Wishes, edition: EditionCard, invite: boolean): NewTable {
  const seats = named(seatsOf(wishes));
  const options = houseRules(edition, seats.length, wishes.rules);
  const children = !!wishes.children;
  return { edition: edition.name, seats, options, speed: speed.value, invite, children };
}

/** A short game with no tiles, open winnings, gentle bots and a child with extra dice. */
export function withChildren({ seats, children, rules }: Wishes): Partial<Wishes> {
  if (children) {
    const { rounds: _, face_up: __, ...others } = rules;
    const grown = seats.map((seat) => (seat.child ? { ...seat, child: false, dice: null } : seat));
    return { children: false, rules: others, seats: grown };
  }
  const youngest = seats.find((seat) => seat.child) ?? seats.find((seat) => !seat.bot);
  return {
    children: true,
    edition: "classic",
    rules: { rounds: 2, face_up: true },
    seats: seats.map((seat) =>
      seat === youngest
        ? { ...seat, child: true, dice: seat.dice ?? CHILD_DICE }
        : { ...seat, bot: seat.bot && "easy" },
    ),
  };
}
