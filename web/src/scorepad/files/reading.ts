// Python reads sheets. The page itself reads only what it wrote: its JSON, its CSV and a backup.

import Papa from "papaparse";
import vocabulary from "../../../../src/vegasdice/sheets/vocabulary.json";
import { fileInBase64 } from "../../base64";
import { call, codeOf, service } from "../../household/host";
import { LONGEST_NAME, nameKey, tidy } from "../../household/names";
import { Refusal } from "../../net/http";
import { PAINTS } from "../../pieces/Token";
import type { SheetAnswer, SheetQuestion } from "../../protocol";
import { upTo } from "../../ui/fields";
import { UNIT } from "../../unit";
import { language } from "../../words";
import { laying } from "../edits";
import { type Entry, MOST_ROUNDS, SLOT } from "../log";
import { BOXES, MOST_EXTRA_DICE } from "../rules/boxes";
import { BACKUP_FORMATS, type Backup } from "../storage/backupFile";
import type { ReadGame } from "./importing";

export const FORMAT = "vegas-log/1";
const [MOST_MIB, MOST_BACKUP_MIB] = [2, 200];
const PATIENCE_MS = 60_000;
const TILE = /^[A-Z][12]$/;

export type Question = SheetQuestion & { text: string };
export type Answers = Record<string, string>;
export type Read =
  { games: ReadGame[]; remarks: string[] } | { question: Question } | { backup: Backup };
// biome-ignore lint/suspicious/noExplicitAny: a file may hold anything, and `ownGame` checks it
type Loose = Record<string, any>;

export async function readFile(file: Blob, answers: Answers = {}): Promise<Read> {
  const start = await file.slice(0, 100).text();
  const most = BACKUP_FORMATS.some((name) => start.includes(name)) ? MOST_BACKUP_MIB : MOST_MIB;
  if (file.size > most << 20) throw new Refusal({ code: "sheet_large", facts: { most } });
  const own = readOwn(await file.text());
  if (own && (!service || start.includes("{"))) return own;
  if (most > MOST_MIB) throw new Refusal({ code: "backup_damaged" });
  if (!service) throw new Refusal({ code: "sheet_needs_python" });
  const data = await fileInBase64(file);
  try {
    const body = { data, language: language.value, answers };
    const answer = await call<SheetAnswer>("POST", "sheets", body, PATIENCE_MS);
    if (answer.question) return { question: { ...answer.question, text: answer.problem ?? "" } };
    if (answer.problem) throw new Error(answer.problem);
    const [exported] =
      (readOwn(Papa.unparse(answer.exported)) as { games: ReadGame[] })?.games ?? [];
    const [first, ...others] = answer.games;
    // Its ids hold only if it is still the table that we wrote.
    const isOurs = !others.length && exported && scored(exported) === scored(first);
    const games = isOurs ? [{ ...exported, whole_fines: first.whole_fines }] : answer.games;
    return { games, remarks: answer.remarks };
  } catch (error) {
    if (own && error instanceof Refusal && ["unreachable", "members_only"].includes(codeOf(error)))
      return own;
    throw error;
  }
}

const scored = ({ players, entries, date }: ReadGame) =>
  String([
    players,
    date.slice(0, 10),
    entries.map((e) => [e.kind, e.round, e.casino, e.seat, e.amount]),
  ]);

function readOwn(text: string): Read | undefined {
  try {
    const log = text.trimStart().startsWith("{") ? JSON.parse(text) : fromCsv(text);
    if (BACKUP_FORMATS.includes(log.format)) return { backup: log };
    if (log.format === FORMAT) return { games: [ownGame(log)], remarks: [] };
  } catch {}
}

function need<T>(value: T | undefined | false): T {
  if (value === undefined || value === false) throw new Error("not an export of ours");
  return value;
}

const meaning = (text: string, among: Record<string, unknown[]>) => {
  const said = text
    .toLowerCase()
    .match(/\p{L}+|\d+/gu)
    ?.join(" ");
  return need(Object.keys(among).find((name) => among[name].flat().includes(said)));
};

/** Our CSV in the shape of our JSON. Its players come first, with no amount. */
function fromCsv(text: string): Loose {
  const transformHeader = (heading: string) =>
    meaning(heading, { ...vocabulary.columns, id: ["id"] });
  const transform = (cell: string) => cell.replace(/^'(?='*[-=+@＝＋－＠])/, "");
  const options = { header: true, skipEmptyLines: true, transformHeader, transform };
  const { data, errors } = Papa.parse<Loose>(text, options);
  need(!errors.length && !text.includes("\ufffd"));
  const [{ edition, tie_break, fine_rule, status, date }] = data;
  // A file that was edited since may hold other games, or dates that only Python can read.
  need(!date || /^\d{4}-\d\d-\d\d[ :\d]*$/.test(date));
  need(data.every((row) => !row.game && [date, ""].includes(row.date)));
  const rounds = data.map((row) => Number(row.round)).filter(Boolean);
  need(rounds.every((round, n) => !n || round >= rounds[n - 1]));
  const idsIn = (row: Loose) => String(row.id).split(":").slice(1);
  return {
    format: FORMAT,
    id: idsIn(data[0])[0],
    edition: meaning(edition, vocabulary.editions),
    tie_break: tie_break && meaning(tie_break, vocabulary.tie_breaks),
    fine_rule: fine_rule && meaning(fine_rule, vocabulary.fine_rules),
    finished: status ? meaning(status, vocabulary.statuses) === "finished" : null,
    played: date,
    players: data
      .filter((row) => !row.amount)
      .map((row) => ({
        name: row.player,
        seat: Number(idsIn(row)[1]),
        person: idsIn(row)[2],
        resigned: !!row.kind && !!meaning(row.kind, vocabulary.outcomes),
      })),
    entries: data
      .filter((row) => row.amount)
      .map((row) => ({
        ...row,
        kind: meaning(row.kind, vocabulary.kinds),
        notes: row.count,
        id: idsIn(row)[0],
      })),
  };
}

function ownGame(log: Loose): ReadGame {
  const within = (value: unknown, most: number, least = 1) => {
    if ((value ?? "") === "") return null;
    const number = Number(value);
    return need(Number.isInteger(number) && number >= least && number <= most && number);
  };
  const players: string[] = log.players.map((player: Loose) => tidy(player.name));
  const keys = players.map(nameKey);
  need(players.every((name) => name && [...name].length <= LONGEST_NAME));
  need(keys.length > 0 && new Set(keys).size === keys.length);
  const entry = (entry: Loose): Entry => ({
    kind: need(["tie", ...Object.keys(vocabulary.kinds)].includes(entry.kind) && entry.kind),
    round: within(entry.round, MOST_ROUNDS),
    casino: within(entry.casino, SLOT),
    seat: need(keys.includes(nameKey(entry.player)) && keys.indexOf(nameKey(entry.player))),
    amount: need(within(entry.amount / UNIT, 100_000) ?? false) * UNIT,
    tile: TILE.test(entry.tile) ? entry.tile : null,
    notes: within(entry.notes, 9999, 0),
  });
  const tile = ({ round, casino, tile }: Loose) =>
    laying(
      within(round, MOST_ROUNDS) ?? 1,
      within(casino, SLOT) ?? 1,
      need(TILE.test(tile) && tile),
    );
  const { tieBreak } = need(Object.hasOwn(BOXES, log.edition) && BOXES[log.edition]);
  const entries = [...log.entries, ...(log.ties ?? [])];
  const seats = log.players.map(({ seat }: Loose) => seat);
  const hasIds =
    /^[0-9a-f]{16,32}$/.test(log.id) &&
    new Set(seats).size === seats.length &&
    seats.every((seat: number) => Number.isInteger(seat) && seat >= 0 && seat < 2 ** 33);
  return {
    ...(hasIds && { ids: { game: String(log.id), seats, entries: entries.map(({ id }) => id) } }),
    edition: log.edition,
    tie_break: Object.hasOwn(vocabulary.tie_breaks, log.tie_break) ? log.tie_break : tieBreak,
    players,
    entries: entries.map(entry),
    date: String(log.played ?? ""),
    finished: typeof log.finished === "boolean" ? log.finished : null,
    whole_fines: Object.hasOwn(vocabulary.fine_rules, log.fine_rule)
      ? log.fine_rule === "whole"
      : null,
    resigned: log.players.flatMap(({ resigned }: Loose, n: number) => (resigned === true ? n : [])),
    rounds: within(log.rounds, MOST_ROUNDS) ?? undefined,
    looks: log.players.map(({ paint, bot, person, extra_dice }: Loose) => ({
      ...(upTo(MOST_EXTRA_DICE).includes(extra_dice) && { extra_dice }),
      ...(PAINTS.includes(paint) && { paint }),
      ...(/^[0-9a-f]{8}$/.test(person) && { person: String(person) }),
      bot: bot === true,
    })),
    more: Object.assign({}, ...(log.tiles ?? []).map(tile)),
  };
}
