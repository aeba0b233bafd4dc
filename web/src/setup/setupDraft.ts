// What the set-up page remembers, and the table that it asks for.

import { castOf } from "../faces/cast";
import { botName, freePaint, type Seat } from "../faces/seats";
import type { Person } from "../household/people";
import { houseRules, type Rules } from "../options/HouseRules";
import type { EditionCard, NewTable, TableState } from "../protocol";
import { speed } from "../state";
import { stored } from "../stored";
import { t } from "../words";

export interface SetupDraft {
  edition: string;
  seats: Seat[];
  rules: Rules;
  children?: boolean;
  /** Carried over from a game that is being changed. */
  carried?: Pick<NewTable, "timer" | "hints">;
  /** Nobody has added or changed a bot, so those at the table give way to people. */
  suggestedBots?: boolean;
  /** How each box was last set up, for coming back to it. */
  boxes?: Record<string, { edition: string; rules: Rules } | undefined>;
  before?: { edition: string; rules: Rules; bots: Record<string, string | null> };
}

export const BASE_SEATS = 5;
export const CHILD_DICE = 10;
export const BOXES = ["royale", "classic", "boulevard", "solo"];
/** The editions that are a switch on a box. */
export const VARIANTS: Record<string, string | undefined> = {
  classic: "phantom",
  royale: "royale-54",
};
export const boxOf = (edition: string): string =>
  BOXES.find((box) => VARIANTS[box] === edition) ?? edition;

export const setupDraft = stored<SetupDraft>("set-up", {
  edition: "royale",
  seats: [
    { name: "", paint: "orange", bot: null },
    { name: "", paint: "blue", bot: "easy" },
    { name: "", paint: "green", bot: "greedy" },
  ],
  rules: {},
  suggestedBots: true,
});

/** Each seat with its character and, if it was given none, a name in the present language. */
export function named(seats: Seat[]): Seat[] {
  const cast = castOf(seats);
  const all = seats.map((seat, n) => ({ ...seat, name: seat.name.trim(), character: cast[n] }));
  for (const [n, seat] of all.entries()) {
    seat.name ||= seat.bot
      ? botName(seat.bot, cast[n], all)
      : t("player.numbered", { number: n + 1 });
  }
  return all;
}

/** The other seats stay remembered while the solo game is chosen. */
export const seatsOf = ({ seats, edition }: SetupDraft): Seat[] =>
  edition === "solo" ? seats.slice(0, 1) : seats;

export function tableOf(draft: SetupDraft, edition: EditionCard, invite: boolean): NewTable {
  const solo = edition.name === "solo";
  const seats = named(seatsOf(draft)).map((seat) => (solo ? { ...seat, dice: null } : seat));
  const options = houseRules(edition, seats.length, draft.rules);
  const children = !!draft.children;
  return {
    edition: edition.name,
    seats,
    options,
    speed: speed.value,
    invite,
    children,
    ...draft.carried,
  };
}

/** A level sets the dice and the rivals rolled first, whatever a preset had made them. */
export const atLevel = ({ dice: _, early_rivals: __, ...rules }: Rules, level: number): Rules => ({
  ...rules,
  level,
});

/** Guests need the seats of the bots that were only suggested. */
export const forGuests = (draft: SetupDraft): SetupDraft =>
  draft.suggestedBots && draft.seats.some((seat) => !seat.bot)
    ? { ...draft, seats: draft.seats.filter((seat) => !seat.bot) }
    : draft;

/** With young children, any edition stays short, open and free of tiles. */
export function forChildren(
  { children }: SetupDraft,
  edition: EditionCard | undefined,
  rules: Rules,
): Rules {
  const tiles = edition?.defaults.tiles || rules.tiles ? { tiles: false } : {};
  const rounds = Math.min(2, Number(edition?.defaults.rounds ?? 2));
  return children ? { ...rules, rounds, face_up: true, ...tiles } : rules;
}

/** The rules less what the children's mode changed, which goes back to what it was. */
function forAdults({ children, edition, rules, before }: SetupDraft): Rules {
  if (!children) return rules;
  const own = before && boxOf(before.edition) === boxOf(edition) ? before.rules : {};
  const changed = ([name]: [string, unknown]) => ["rounds", "face_up", "tiles"].includes(name);
  return Object.fromEntries([
    ...Object.entries(rules).filter((rule) => !changed(rule)),
    ...Object.entries(own).filter(changed),
  ]);
}

/** Another box, as it was last set up. */
export function withBox(
  draft: SetupDraft,
  box: string,
  editions: EditionCard[],
): Partial<SetupDraft> {
  if (box === boxOf(draft.edition)) return {};
  const left = { edition: draft.edition, rules: forAdults(draft) };
  const { edition, rules } = draft.boxes?.[box] ?? { edition: box, rules: {} };
  return {
    boxes: { ...draft.boxes, [boxOf(draft.edition)]: left },
    before: draft.before && { ...draft.before, edition, rules },
    edition,
    rules: forChildren(
      draft,
      editions.find(({ name }) => name === edition),
      rules,
    ),
  };
}

/** A short game of the same box, with gentle bots and extra dice for the children among `seats`. */
export function withChildren(
  draft: SetupDraft,
  seats: Seat[],
  edition: EditionCard,
): Partial<SetupDraft> {
  const bots = Object.fromEntries(seats.map((seat) => [seat.paint, seat.bot]));
  return {
    children: true,
    before: { edition: draft.edition, rules: draft.rules, bots },
    rules: forChildren({ ...draft, children: true }, edition, draft.rules),
    seats: seats.map((seat) =>
      seat.child
        ? { ...seat, dice: seat.dice ?? CHILD_DICE }
        : { ...seat, bot: seat.bot && "easy" },
    ),
  };
}

export const withoutChildren = (draft: SetupDraft): Partial<SetupDraft> => ({
  children: false,
  rules: forAdults(draft),
  seats: draft.seats.map((seat) => ({
    ...seat,
    ...(seat.child ? { child: false, dice: null } : {}),
    bot: seat.bot && (draft.before?.bots[seat.paint] ?? seat.bot),
  })),
});

/** A person's seat that has not been given a name. */
export const isNobody = ({ bot, name }: Seat): boolean => !bot && !name.trim();

/** The seats with one more person, after the last. Suggested bots leave once two people play. */
export function withNewcomer(seats: Seat[], child: boolean, suggestedBots: boolean): Seat[] {
  const people = seats.filter((seat) => !seat.bot);
  const kept = suggestedBots && people.length ? people : seats;
  const at = kept.findLastIndex((seat) => !seat.bot) + 1;
  const seat = { name: "", paint: freePaint(kept), bot: null, child };
  return [...kept.slice(0, at), seat, ...kept.slice(at)];
}

/** The seats with one of the household at them, in their own colour unless another person has it. */
export function withPerson(
  { seats, edition, suggestedBots }: SetupDraft,
  { id, name, paint, character, child }: Person,
): Seat[] {
  const replacesBot = suggestedBots && !seats.some(isNobody);
  const at =
    edition === "solo" ? 0 : seats.findIndex(replacesBot ? (other) => other.bot : isNobody);
  const others = seats.filter((_, n) => n !== at);
  const own = others.some((other) => !other.bot && other.paint === paint)
    ? freePaint(others)
    : paint;
  const seat = {
    name,
    paint: own,
    bot: null,
    person: id,
    character,
    child,
    dice: child ? CHILD_DICE : null,
  };
  const all = others.map((other) =>
    other.paint === own ? { ...other, paint: freePaint([...others, seat]) } : other,
  );
  all.splice(at < 0 ? all.length : at, 0, seat);
  return all;
}

/** The set-up of a game that has been played, with its people and its settings. */
export function takeOver(table: TableState): void {
  const { edition, options: rules, children, hints } = table;
  const seats = table.seats.map(({ name, paint, bot, character, person, dice, child }) => ({
    name,
    paint,
    bot,
    character,
    person,
    dice,
    child,
  }));
  const carried = { timer: table.timer as NewTable["timer"], hints };
  setupDraft.value = { boxes: setupDraft.value.boxes, edition, seats, rules, children, carried };
}
