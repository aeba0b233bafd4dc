// What only a person can settle about a log. Until then the game has no winner, and is not counted.
import { groups, hasSeen } from "../../household/marks";
import { nameKey } from "../../household/names";
import { type Fact, type Game, isEntry, type Player, placeOf, type Value } from "../log";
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

function* twice({ entries, facts }: Game): Generator<Doubt> {
  if (facts.every(({ tag }) => !tag)) return;
  const byId = groups(facts, ({ id }) => id);
  const factsOf = ({ id }: { id: string }) => byId.get(id) ?? [];
  const met = (a: Fact[], b: Fact[]) =>
    a.some((fact) => b.some((other) => hasSeen(fact, other) || hasSeen(other, fact)));
  // A player may win many awards in a round, so only two alike are asked about.
  const cells = groups(entries.filter(placeOf), (entry) => [
    placeOf(entry),
    entry.seat,
    entry.kind === "award" && entry.amount,
  ]);
  for (const alike of cells.values()) {
    for (const [n, entry] of alike.entries()) {
      const first = alike
        .slice(0, n)
        .filter(({ tile }) => !tile || !entry.tile || tile === entry.tile)
        .find((other) => !met(factsOf(other), factsOf(entry)));
      if (first)
        yield { kind: "twice", facts: [first, entry].flatMap((e) => factsOf(e).slice(-1)) };
    }
  }
}

function* fines(game: Game): Generator<Doubt> {
  if (game.head.whole_fines != null || game.entries.every(({ owed }) => !owed)) return;
  const entries = game.entries.map((entry) => ({ ...entry, amount: entry.owed ?? entry.amount }));
  const [paid, whole] = [game, { ...game, entries }].map((scored) =>
    String(standings(scored).flatMap(({ seat, place }) => (place === 1 ? seat : []))),
  );
  if (paid !== whole) yield { kind: "fines" };
}
