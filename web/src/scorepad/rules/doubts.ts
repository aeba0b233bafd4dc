// What only a person can settle about a log. Until then the game has no winner, and is not counted.
import { groups, hasSeen } from "../../household/facts";
import { nameKey } from "../../household/names";
import {
  asWritten,
  type Entry,
  type Fact,
  type Game,
  isEntry,
  type Player,
  placeOf,
  type Value,
  type Written,
} from "../log";
import { standings } from "./standings";

export type Doubt =
  /** Two seats may be one player. */
  | { kind: "seats"; players: Player[] }
  /** Edits of one fact that did not see each other. */
  | { kind: "rivals"; id: string; values: Value[] }
  /** Entries that did not see each other may be one payment. */
  | { kind: "twice"; facts: Fact[] }
  /** It was scored when a fine could be more than a player had, and that decides the winner. */
  | { kind: "fines" };

export const doubtsOf = (game: Game): Doubt[] =>
  game.head.on_screen ? [] : [...seats(game), ...rivals(game), ...twice(game), ...fines(game)];

function* seats({ head: { players }, typed }: Game): Generator<Doubt> {
  const nameOf = ({ seat, name }: Player) => nameKey(typed[seat] ?? name);
  const people = players.filter(({ person }) => person);
  for (const [place, player] of people.entries()) {
    const first = people
      .slice(0, place)
      .find((other) => other.person === player.person || nameOf(other) === nameOf(player));
    if (first) yield { kind: "seats", players: [first, player] };
  }
}

/** What a fact says of who has how much. */
function stakeOf(value: Value): string {
  if (value?.kind === "player") return value.person ?? "";
  return isEntry(value) && value.kind !== "tie"
    ? `${value.kind} ${value.seat} ${value.amount}`
    : "";
}

function* rivals({ facts }: Game): Generator<Doubt> {
  for (const [id, said] of groups(facts, (fact) => fact.id)) {
    if (said.length < 2) continue;
    const ways = [...groups(said, ({ value }) => stakeOf(value)).values()];
    if (ways.length > 1) yield { kind: "rivals", id, values: ways.map(([{ value }]) => value) };
  }
}

const winnersWith = ({ head }: Game, entries: Entry[]) =>
  String(standings({ head, entries }).flatMap(({ seat, place }) => (place === 1 ? seat : [])));

function* twice(game: Game): Generator<Doubt> {
  const byId = groups(game.facts, ({ id }) => id);
  const factsOf = ({ id }: Written) => byId.get(id) ?? [];
  const isOld = (entry: Written) => factsOf(entry).every(({ tag }) => !tag);
  const met = (a: Fact[], b: Fact[]) =>
    a.some((fact) => b.some((other) => hasSeen(fact, other) || hasSeen(other, fact)));
  // A player may win many awards in a round, so only two alike are asked about.
  const cells = groups(game.entries.filter(placeOf), (entry) => [
    placeOf(entry),
    entry.seat,
    entry.kind === "award" && entry.amount,
  ]);
  const pairs = [...cells.values()].flatMap((alike) =>
    alike.flatMap((entry, n) => {
      const first = alike
        .slice(0, n)
        .filter(({ tile }) => !tile || !entry.tile || tile === entry.tile)
        .find((other) => (isOld(other) && isOld(entry)) || !met(factsOf(other), factsOf(entry)));
      return first ? [[first, entry]] : [];
    }),
  );
  // Earlier formats do not say who saw what, so their pairs are asked about if they decide.
  const old = pairs.filter((pair) => pair.every(isOld));
  const without = (gone: Written[]) => game.entries.filter((entry) => !gone.includes(entry));
  const decides = (gone: Written[]) =>
    gone.length && winnersWith(game, without(gone)) !== winnersWith(game, game.entries);
  const matter = decides(old.map(([, again]) => again)) || old.flat().some((e) => decides([e]));
  for (const pair of pairs.filter((pair) => matter || !old.includes(pair))) {
    yield { kind: "twice", facts: pair.flatMap((entry) => factsOf(entry).slice(-1)) };
  }
}

function* fines(game: Game): Generator<Doubt> {
  const { head, entries } = game;
  if (head.whole_fines != null || entries.every(({ written }) => !written)) return;
  if (winnersWith(game, entries) !== winnersWith(game, entries.map(asWritten)))
    yield { kind: "fines" };
}
