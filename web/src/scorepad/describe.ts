// A log in words.

import { PAINTS, type Paint } from "../pieces/Token";
import { UNIT } from "../unit";
import { figure, plain, say, t, thousands } from "../words";
import {
  type Colour,
  type Count,
  chipsFor,
  type Entry,
  type Head,
  type Paid,
  playerOf,
  SLOT,
  type TieBreak,
} from "./log";
import { payOut } from "./rules/payout";
import type { Standing } from "./rules/standings";

export const nameOf = (head: Head, colour: Colour): string =>
  typeof colour === "number" ? plain(playerOf(head, colour).name) : say(`colour.${colour}`);

export const paintOf = (head: Head, colour: Colour): Paint =>
  typeof colour === "number" ? playerOf(head, colour).paint : colour;

export const colourName = (paint: string): string => say(`pad.colour.${paint}`);

/** A player who goes by their colour or number is nobody in particular. */
export const isUnnamed = (name: string): boolean =>
  /^#\d+$/.test(name) || PAINTS.some((paint) => colourName(paint) === name);

/** An average, to the nearest thousand dollars, in a way that Korean's larger unit can show. */
export function average(amount: number): string {
  const size = Math.round(Math.abs(amount) / 1000) * 1000;
  const text = size
    ? t("money.thousands", { digits: figure(size).toLocaleString("en") })
    : thousands(0);
  return amount < 0 && size ? t("money.owed", { amount: text }) : text;
}

/** All that breaks a tie. */
export const tellCount = ({ notes, chips }: Standing, tieBreak: TieBreak): string =>
  t("result.notes", { count: notes }) +
  (chips && tieBreak === "notes_and_chips" ? ` + ${t("result.chips", { count: chips })}` : "");

export const whereIs = ({ casino }: Pick<Entry, "casino">): string =>
  t(casino === SLOT ? "pad.where.slot" : casino ? "pad.where.casino" : "pad.where.unknown", {
    casino,
  });

export const tellWinners = (who: string[]): string =>
  t(who.length > 1 ? "result.shared" : "result.winner", { who });

export function tellResult(head: Head, ranked: Standing[]): string {
  const winners = ranked.filter(({ place }) => place === 1);
  return head.tie_break === "together" && winners[0].seat !== head.players[0].seat
    ? t("solo.lost")
    : tellWinners(winners.map(({ seat }) => nameOf(head, seat)));
}

export function tellEntry(head: Head, entry: Paid): string {
  const facts = {
    who: nameOf(head, entry.seat),
    where: whereIs(entry),
    count: entry.amount / UNIT,
  };
  if (entry.written) {
    const short = chipsFor(entry);
    return entry.kind === "fine"
      ? t("pad.told.fine.short", { ...entry, ...facts, count: short })
      : t("pad.told.chips.fined", { ...facts, count: short, left: facts.count });
  }
  return say(`pad.told.${entry.kind}${entry.tile && entry.kind === "award" ? ".tile" : ""}`, {
    ...entry,
    ...facts,
  });
}

/** The referee's verdict, a sentence for each step down the ranks. */
export function explain(head: Head, count: Count): string[] {
  const { ranks, unpaid } = payOut(count);
  if (!ranks.length) return [t("pad.verdict.no_dice")];
  // "The house" starts a sentence, but "the house" goes inside one. A player's name never changes.
  const inside = (colour: Colour) =>
    typeof colour === "number" ? nameOf(head, colour) : say(`colour.${colour}.inside`);
  const sentences: string[] = [];
  let tie = "";
  for (const [place, rank] of ranks.entries()) {
    const [first, ...others] = rank.colours;
    const leading = nameOf(head, first);
    if (others.length) {
      if (tie) sentences.push(t("pad.verdict.alone", { clause: tie }));
      const key = count.casino === SLOT ? "slot" : others.length > 1 ? "all" : "both";
      const names = [leading, ...others.map(inside)];
      tie = t(`pad.verdict.tie.${key}`, { ...rank, others: names.slice(0, -1), who: names.at(-1) });
      continue;
    }
    const outcome = !rank.note ? "nothing" : typeof first === "string" ? "neutral" : "takes";
    const who = tie || !rank.note ? inside(first) : leading;
    const clause = t(`pad.verdict.${outcome}`, { ...rank, who });
    if (tie && rank.note) sentences.push(t("pad.verdict.so", { tie, clause }));
    else {
      if (tie) sentences.push(t("pad.verdict.alone", { clause: tie }));
      if (count.notes.length) sentences.push(t("pad.verdict.alone", { clause }));
    }
    tie = "";
    const next = ranks[place + 1];
    if (rank.note && next?.count === rank.count) {
      const by = next.pips === rank.pips ? "top" : "pips";
      const facts = {
        who: leading,
        other: next.colours.map(inside),
        more: rank[by],
        fewer: next[by],
      };
      sentences.push(t(`pad.verdict.by_${by}`, facts));
    }
  }
  if (tie) sentences.push(t("pad.verdict.alone", { clause: tie }));
  if (unpaid.length) sentences.push(t("pad.verdict.unpaid", { unpaid }));
  return sentences;
}
