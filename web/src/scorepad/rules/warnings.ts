// Entries that the rules could not have produced. House rules might have, so we only ask.

import { groups } from "../../household/facts";
import { UNIT } from "../../unit";
import { say, t } from "../../words";
import { nameOf, whereIs } from "../describe";
import { type Game, sum, type Written } from "../log";
import { handOf, notesOf } from "./boxes";

export interface Warning {
  /** Changes if the warning gets worse, so that it is asked about again. */
  id: string;
  question: string;
  /** The latest entry or count that is part of it. */
  round: number | null;
  casino: number | null;
  entry?: Written;
}

export const warningsOf = (game: Game): Warning[] => [
  ...paidTwice(game),
  ...tooManyNotes(game),
  ...tooManyDice(game),
];

function* paidTwice({ head, entries }: Game): Generator<Warning> {
  const once = entries.filter((entry) =>
    entry.kind === "note" ? entry.casino : entry.kind !== "tie",
  );
  // A player may win many awards in a round, so only two alike are asked about.
  const keyOf = ({ kind, round, casino, seat, amount }: Written) =>
    kind === "note" || kind === "bonus"
      ? [round, casino, seat]
      : [kind, round, seat, kind === "award" && amount];
  for (const [key, alike] of groups(once, keyOf)) {
    const entry = alike[alike.length - 1];
    const same = alike.filter((other) => !other.tile || !entry.tile || other.tile === entry.tile);
    if (same.length < 2 || (!entry.round && entry.kind !== "chips")) continue;
    const facts = { ...entry, who: nameOf(head, entry.seat), where: whereIs(entry) };
    const question = say(`pad.warning.${entry.casino ? "twice" : entry.kind}`, facts);
    yield { ...entry, id: `twice/${key}/${same.length}`, question, entry };
  }
}

function* tooManyNotes({ head, entries, counts }: Game): Generator<Warning> {
  // An imported sheet may hold sums, which are at no casino.
  const won = entries.filter((entry) => entry.kind === "note" && entry.casino);
  for (const amount of new Set([
    ...won.map((entry) => entry.amount),
    ...counts.flatMap((count) => count.notes),
  ])) {
    const most = notesOf(head)[amount / UNIT - 1] ?? 0;
    const taken = won.filter((entry) => entry.amount === amount);
    // An unpaid note goes back to the pile, so it counts only beside those of its own round.
    const dealt = counts.flatMap((count) =>
      count.notes.flatMap((note) => (note === amount ? count : [])),
    );
    const rounds = [...groups(dealt, (count) => count.round).values()];
    const crowded = rounds.find((same) => same.length > most) ?? [];
    const count = Math.max(taken.length, crowded.length);
    if (count <= most) continue;
    const entry = taken.length > most ? taken[taken.length - 1] : undefined;
    const { round, casino } = entry ?? crowded[crowded.length - 1];
    const question = t(most ? "pad.warning.notes" : "pad.warning.no_such_note", {
      count,
      amount,
      most,
    });
    yield { id: `notes/${amount}/${count}`, question, round, casino, entry };
  }
}

function* tooManyDice({ head, counts }: Game): Generator<Warning> {
  const placed = counts.flatMap((count) => count.dice.map((dice) => ({ ...count, ...dice })));
  for (const [key, same] of groups(placed, (placed) => [placed.round, placed.colour])) {
    const { round, casino, colour } = same[same.length - 1];
    const hand = handOf(head, colour);
    for (const size of ["small", "big"] as const) {
      const count = sum(same.map((placed) => placed[size]));
      if (count <= hand[size]) continue;
      const facts = { who: nameOf(head, colour), count, most: hand[size] };
      const question = t(`pad.warning.${hand.big ? size : "dice"}`, facts);
      yield { id: `${size}/${key}/${count}`, question, round, casino };
    }
  }
}
