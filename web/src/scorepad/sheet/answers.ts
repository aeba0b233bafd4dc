// A doubt as a question, and what each answer writes.
import { newPersonId } from "../../household/people";
import { money, t } from "../../words";
import { nameOf, tellEntry } from "../describe";
import { renaming, setting } from "../edits";
import { type Changes, type Entry, type Game, isEntry, type Value } from "../log";
import type { Doubt } from "../rules/doubts";
import { rowName } from "./Sheet";

export interface Question {
  text: string;
  answers: [words: string, changes: Changes][];
}

export function questionOf({ head, entries }: Game, doubt: Doubt): Question {
  // A fact keeps the seat that it was written for, which may since have been merged.
  const placed = (id: string, entry: Entry) => ({
    ...entry,
    seat: entries.find((shown) => shown.id === id)?.seat ?? entry.seat,
  });
  const where = (entry: Entry) =>
    [nameOf(head, entry.seat), entry.round && t("start.round", { ...entry }), rowName(entry)]
      .filter(Boolean)
      .join(" · ");

  if (doubt.kind === "fines") {
    return {
      text: t("pad.doubt.fines"),
      answers: [
        [t("pad.doubt.fines.paid"), setting({ whole_fines: false })],
        [t("pad.doubt.fines.whole"), setting({ whole_fines: true })],
      ],
    };
  }
  if (doubt.kind === "seats") {
    const [first, { seat, name, person }] = doubt.players;
    const apart = {
      ...renaming(first.seat, first.name, first.person),
      ...renaming(seat, name, person === first.person ? newPersonId() : person),
    };
    return {
      text: t("pad.doubt.seats", { one: first.name, other: name }),
      answers: [
        [t("pad.doubt.same"), { [`p${seat}-same`]: { kind: "player", seat, same_as: first.seat } }],
        [t("pad.doubt.apart"), apart],
      ],
    };
  }
  if (doubt.kind === "rivals") {
    const { id, values } = doubt;
    const entry = values.find(isEntry);
    const words = (value: Value) =>
      isEntry(value) && value.kind !== "tie"
        ? money(value.amount)
        : (value?.kind === "player" && value.name) || t("pad.doubt.removed");
    return {
      text: entry
        ? t("pad.doubt.rivals", { where: where(placed(id, entry)) })
        : t("pad.doubt.rivals.name"),
      answers: values.map((value) => [words(value), { [id]: value }]),
    };
  }
  const [a, b] = doubt.facts.map(({ id, value }) => ({ id, entry: value as Entry }));
  // The one that stays is written again, so that two opposite answers are a doubt and no loss.
  const only = (kept: typeof a, other: typeof a) => ({ [kept.id]: kept.entry, [other.id]: null });
  const both: Question["answers"][0] = [t("pad.doubt.both"), { [a.id]: a.entry, [b.id]: b.entry }];
  if (a.entry.amount === b.entry.amount) {
    return {
      text: t("pad.doubt.twice", { entry: tellEntry(head, placed(a.id, a.entry)) }),
      answers: [[t("pad.doubt.once"), only(a, b)], both],
    };
  }
  return {
    text: t("pad.doubt.rivals", { where: where(placed(a.id, a.entry)) }),
    answers: [[money(a.entry.amount), only(a, b)], [money(b.entry.amount), only(b, a)], both],
  };
}
