// Who takes which note at one casino. A test holds this equal to the engine.
import {
  type Changes,
  type Colour,
  type Count,
  type Game,
  SLOT,
  samePlace,
  sum,
  type Written,
} from "../log";

/** The colours that are level with each other. More than one is a tie. */
export interface Rank {
  colours: Colour[];
  count: number;
  pips: number;
  top: number;
  /** The note that they take or, in a tie, that its winner would have taken. 0 is none. */
  note: number;
}

export function payOut({ casino, notes, dice }: Count): { ranks: Rank[]; unpaid: number[] } {
  const ahead = (a: Rank, b: Rank) =>
    b.count - a.count || (casino === SLOT ? b.pips - a.pips || b.top - a.top : 0);
  const there = dice.filter((placed) => placed.small + placed.big);
  const ranks: Rank[] = [];
  for (const colour of new Set(there.map((placed) => placed.colour))) {
    const own = there.filter((placed) => placed.colour === colour);
    const rank = {
      colours: [colour],
      count: sum(own.map((placed) => placed.small + 2 * placed.big)),
      pips: sum(own.map((placed) => (placed.small + 2 * placed.big) * placed.face)),
      top: Math.max(...own.map((placed) => placed.face)),
      note: 0,
    };
    const level = ranks.find((other) => !ahead(rank, other));
    if (level) level.colours.push(colour);
    else ranks.push(rank);
  }
  const unpaid = [...notes].sort((a, b) => b - a);
  for (const rank of ranks.sort(ahead)) {
    rank.note = (rank.colours.length > 1 ? unpaid[0] : unpaid.shift()) ?? 0;
  }
  return { ranks, unpaid };
}

/** What paying a casino writes in a log, in place of whatever was written there. */
export function payment(game: Game, count: Count): Changes {
  const { round, casino } = count;
  // Two phones that pay the same casino write the same facts, so nobody is paid twice.
  const here = `r${round}c${casino}`;
  const changes: Changes = { [here]: count };
  // A tie that a correction settled is not among the entries, but its fact is still there.
  for (const { colour } of game.counts.find((other) => samePlace(other, count))?.dice ?? []) {
    if (typeof colour === "number") changes[`${here}s${colour}`] = null;
  }
  for (const old of game.entries) {
    if (old.round === round && old.casino === casino) changes[old.id] = null;
  }
  for (const { colours, note } of payOut(count).ranks) {
    const kind = colours.length > 1 ? "tie" : "note";
    for (const seat of colours) {
      if (note && typeof seat === "number") {
        changes[`${here}s${seat}`] = { kind, round, casino, seat, amount: note };
      }
    }
  }
  return changes;
}

/** The notes that are written at a casino now, and that paying it would take away or change. */
export function replacedBy(game: Game, count: Count): Written[] {
  const paid = Object.values(payment(game, count)).flatMap((value) =>
    value?.kind === "note" ? value : [],
  );
  return game.entries.filter((old) => {
    if (old.kind !== "note" || !samePlace(old, count)) return false;
    const same = paid.findIndex((entry) => entry.seat === old.seat && entry.amount === old.amount);
    return same < 0 || !paid.splice(same, 1);
  });
}
