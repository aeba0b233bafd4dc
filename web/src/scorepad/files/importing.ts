// From a file that was read to a log of the scorepad's own.
import { PAINTS } from "../../pieces/Token";
import { UNIT } from "../../unit";
import {
  type Changes,
  type Entry,
  type Head,
  MOST_ENTRIES,
  MOST_PLAYERS,
  MOST_ROUNDS,
  SLOT,
} from "../log";
import { boxOf, newHead } from "../rules/boxes";
import { isList, type Read } from "./reading";

/** The log's marks, or null if it is more than the one game that a scorepad holds. */
export function logOf(read: Read): { head: Head; changes: Changes } | null {
  const { edition, tie_break, json } = read;
  if (read.players.length > MOST_PLAYERS || read.entries.length > MOST_ENTRIES) return null;
  const entries = [...read.entries, ...tiesIn(read)];
  const reached = Math.max(0, ...entries.map((one) => one.round ?? 0));
  if (reached > MOST_ROUNDS) return null;
  const given = isList(json?.players) ? json.players : [];
  const paints = given.flatMap((one) => PAINTS.find((paint) => paint === one.paint) ?? []);
  const painted = new Set(paints).size === read.players.length && given.length === paints.length;
  const players = read.players.map((name, seat) => {
    return { name, paint: (painted ? paints : PAINTS)[seat], bot: given[seat]?.bot === true };
  });
  const head = { ...newHead(edition, players), tie_break, finished: true };
  const played = Math.floor(Date.parse(String(json?.played)) / 1000);
  if (played >= 0 && played < head.played) head.played = played;
  head.rounds = Math.max(
    reached,
    within(json?.rounds, MOST_ROUNDS) ?? (reached || boxOf(edition).rounds),
  );
  head.slot = entries.some((one) => one.casino === SLOT);
  head.bonus = entries.some((one) => one.kind === "bonus");
  return { head, changes: Object.fromEntries(entries.map((entry, n) => [`e${n}`, entry])) };
}

const within = (value: unknown, most: number): number | null =>
  Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most ? Number(value) : null;

function tiesIn({ json, players }: Read): Entry[] {
  const ties = isList(json?.ties) ? json.ties.slice(0, MOST_ENTRIES / 5) : [];
  return ties.flatMap((tie) => {
    const seat = players.indexOf(String(tie.player));
    const amount = (within(Number(tie.amount) / UNIT, 100) ?? 0) * UNIT;
    const [round, casino] = [within(tie.round, MOST_ROUNDS), within(tie.casino, SLOT)];
    return seat >= 0 && amount ? { kind: "tie", round, casino, seat, amount } : [];
  });
}
