// A winnings log: its facts, and the game that they add up to.
import { seatName } from "../describe";
import { type Fact as AnyFact, edited, fieldsOf, newId, standing } from "../household/facts";
import { cut, nameKey } from "../household/names";
import { PAINTS } from "../pieces/Token";
import type {
  LogCount,
  LogDice,
  LogEntry,
  LogFact,
  LogHead,
  LogPlayer,
  LogSetting,
  LogStarter,
  LogTile,
} from "../protocol";
import { UNIT } from "../unit";

export const SLOT = 7;
export const MOST_PLAYERS = 8;
export const MOST_ROUNDS = 10;
export const MOST_ENTRIES = 1500;

/** `amount` is never negative: a `fine` is subtracted, and a `tie` is money missed. */
export type Entry = LogEntry;
/** What the referee was told about one casino. */
export type Count = LogCount;
export type Dice = LogDice;
export type Colour = Dice["colour"];
export type Neutral = Exclude<Colour, number>;
export type TieBreak = LogHead["tie_break"];
export type Settings = Partial<Pick<LogHead, Exclude<keyof LogSetting, "kind">>>;

/** `seat` is a lasting id, and not a place in the list. */
export type Player = LogPlayer & { seat: number };
export type Head = Omit<LogHead, "players"> & { players: Player[] };

export type Value = LogFact["value"];
export type Fact = AnyFact<Value>;
export type Changes = Record<string, Value>;
/** `written` is the amount as entered, of a fine above the player's money or the chips that paid it. */
export type Paid = Entry & { written?: number };
export type Written = Paid & { id: string };

export interface Game {
  /** With every change applied. */
  head: Head;
  /** In the order that they were written. */
  entries: Written[];
  counts: Count[];
  tiles: LogTile[];
  starters: LogStarter[];
  /** Those that nothing has replaced. */
  facts: Fact[];
  /** By seat, the names as they were typed, of which two may be the same. */
  typed: Record<number, string | undefined>;
}

export const emptyGame = (head: Head): Game => ({
  head,
  entries: [],
  counts: [],
  tiles: [],
  starters: [],
  facts: [],
  typed: {},
});

export const isEntry = (value: Value): value is Entry => !!value && "amount" in value;

/** Entries of one place may be one payment written twice. The seat is left out: seats can merge. */
export function placeOf(value: Value): string | null {
  if (!isEntry(value) || value.kind === "tie") return null;
  const { kind, round, casino } = value;
  return kind === "chips" || (round && (casino || kind !== "note"))
    ? `${kind}/${round}/${casino}`
    : null;
}

/** The new facts of one edit of a log. */
export const factsFor = (facts: Fact[], changes: Changes): Fact[] =>
  edited(facts, changes, placeOf);

type Seated = Partial<Player> & { removed?: boolean; same_as?: number };

export function gameOf(all: Fact[]): Game {
  const facts = standing(all);
  const first = facts.find(({ id }) => id === "head")?.value as LogHead;
  const head: Head = { ...first, players: [] };
  const game = { ...emptyGame(head), facts };
  const players = new Map<number, Seated>(
    first.players.map((player, n) => [player.seat ?? n, { ...player, seat: player.seat ?? n }]),
  );
  // Until a person has chosen among facts that did not see each other, the last is shown.
  const last = new Map(facts.map((fact) => [fact.id, fact]));
  for (const { id, value } of facts.filter((fact) => last.get(fact.id) === fact)) {
    if (!value || value.kind === "head") continue;
    if (value.kind === "setting") Object.assign(head, fieldsOf(value));
    else if (value.kind === "player") {
      players.set(value.seat, { ...players.get(value.seat), ...fieldsOf(value) });
    } else if (value.kind === "dice") game.counts.push(value);
    else if (value.kind === "tile") game.tiles.push(value);
    else if (value.kind === "starter") game.starters.push(value);
    else game.entries.push({ ...value, id });
  }
  mergeSeats(game, players);
  // Removing a player moves no money: one who has entries stays.
  const inUse = seatsInUse(game);
  for (const seat of inUse) if (!players.has(seat)) players.set(seat, { seat });
  const seated = [...players].filter(([seat, player]) => inUse.includes(seat) || !player.removed);
  const shown = (seated.length ? seated : [...players].slice(0, 1)).map(([, player]) => player);
  head.players = toldApart(shown.map(({ removed: _, same_as: __, ...player }) => player));
  game.typed = Object.fromEntries(shown.map(({ seat, name }) => [seat, name]));
  const entries = withoutSettledTies(game.entries);
  return { ...game, entries: head.whole_fines ? entries : withFinesPaid(entries) };
}

/** A seat that was found to be the same player as another gives all that it has to that one. */
function mergeSeats(game: Game, players: Map<number, Seated>): void {
  const merged = new Map<Colour, number>();
  const into = (seat: number): number => (merged.has(seat) ? into(merged.get(seat) ?? 0) : seat);
  for (const [seat, { same_as = seat }] of players) {
    if (into(same_as) !== seat) merged.set(seat, same_as);
  }
  if (!merged.size) return;
  for (const seat of merged.keys()) players.delete(seat as number);
  game.entries = game.entries.map((entry) => ({ ...entry, seat: into(entry.seat) }));
  game.counts = game.counts.map((count) => ({
    ...count,
    dice: count.dice.map((dice) => ({ ...dice, colour: into(dice.colour as number) })),
  }));
}

/** A fine takes at most the money of its round, and then chips, as in `sheets/winnings.py`. */
export function withFinesPaid<E extends Entry>(entries: E[]): (E & Paid)[] {
  if (entries.every(({ kind }) => kind !== "fine")) return entries;
  const turnOf = ({ kind, round }: Entry) =>
    kind === "chips" ? 2e9 : kind === "fine" ? (round ?? 1e9) + 0.5 : (round ?? 0);
  const [money, unpaid]: Record<number, number>[] = [{}, {}];
  const left = new Map<E, number>();
  for (const entry of [...entries].sort((a, b) => turnOf(a) - turnOf(b))) {
    const { kind, seat, amount } = entry;
    const [has, owes] = [money[seat] ?? 0, unpaid[seat] ?? 0];
    if (kind === "fine") {
      left.set(entry, Math.min(amount, has));
      [money[seat], unpaid[seat]] = [Math.max(0, has - amount), owes + Math.max(0, amount - has)];
    } else if (kind === "chips") {
      left.set(entry, Math.max(0, amount - owes));
      unpaid[seat] = Math.max(0, owes - amount);
    } else if (kind !== "tie") money[seat] = has + amount;
  }
  return entries.map((entry) => {
    const amount = left.get(entry) ?? entry.amount;
    return amount < entry.amount ? { ...entry, amount, written: entry.amount } : entry;
  });
}

/** How many chips pay the part of a fine that was more than the player's money. */
export const chipsFor = ({ amount, written = amount }: Paid): number => (written - amount) / UNIT;

export const asWritten = ({ written, ...entry }: Written): Written => ({
  ...entry,
  amount: written ?? entry.amount,
});

export const seatsInUse = ({ entries, counts }: Game): number[] =>
  [
    ...entries.map((entry) => entry.seat),
    ...counts.flatMap(({ dice }) => dice.map((placed) => placed.colour)),
  ]
    .filter((seat) => typeof seat === "number")
    .sort((a, b) => a - b);

/** Two phones may give two players one name or colour. */
export function toldApart(players: Partial<LogPlayer>[]): Player[] {
  const done: Player[] = [];
  for (const [place, { replaced, ...player }] of players.entries()) {
    const given = player.name || `#${place + 1}`;
    const usual = replaced ? seatName({ name: given, replaced }) : given;
    let name = usual;
    for (let n = 2; done.some((other) => nameKey(other.name) === nameKey(name)); n++) {
      name = `${cut(usual, 70)} ${n}`;
    }
    const wanted = [player.paint ?? PAINTS[0], ...PAINTS];
    const paint =
      wanted.find((choice) => done.every((other) => other.paint !== choice)) ?? wanted[0];
    done.push({ bot: false, ...player, seat: player.seat ?? place, name, paint });
  }
  return done;
}

export const samePlace = (a: Pick<Entry, "round" | "casino">, b: typeof a): boolean =>
  a.round === b.round && a.casino === b.casino;

/** There was no tie after all, if someone in it has since been given a note at that casino. */
function withoutSettledTies(entries: Written[]): Written[] {
  const isPaid = (tie: Entry) =>
    entries.some(
      (entry) => entry.kind === "note" && entry.seat === tie.seat && samePlace(entry, tie),
    );
  const settled = entries.filter((entry) => entry.kind === "tie" && isPaid(entry));
  const isSettled = (tie: Entry) =>
    settled.some((other) => samePlace(other, tie) && other.amount === tie.amount);
  return entries.filter((entry) => entry.kind !== "tie" || !isSettled(entry));
}

export const playerOf = ({ players }: Head, seat: number): Player =>
  players.find((player) => player.seat === seat) ?? {
    seat,
    name: "?",
    paint: PAINTS[0],
    bot: false,
  };

/** Above the places, which stand for the seats of a head that names none. */
export const newSeat = (): number => MOST_PLAYERS + Number.parseInt(newId(4), 16);

/** A head from which a new log can start. */
export const firstHead = (head: Head): LogHead => ({
  ...head,
  players: head.players.map((player) => ({ ...player, seat: newSeat() })),
});

export const sum = (amounts: number[]): number => amounts.reduce((all, amount) => all + amount, 0);
