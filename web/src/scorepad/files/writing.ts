// A log as CSV, XLSX and JSON. Each reads back to the same result.
import Papa from "papaparse";
import writeExcelFile from "write-excel-file/universal";
import { language, say, t } from "../../words";
import { asWritten, type Written as Entry, type Game, playerOf, SLOT } from "../log";
import { boxOf } from "../rules/boxes";
import { standings } from "../rules/standings";
import { FORMAT } from "./reading";

type Cell = string | number | null;

/** A blank round or casino would be read as the one above, so blanks come first. */
function inOrder(entries: Entry[]): Entry[] {
  const round = (entry: Entry) => (entry.kind === "chips" ? 99 : (entry.round ?? 0));
  const casino = (entry: Entry) => entry.casino ?? (entry.kind === "note" ? 0 : SLOT + 1);
  return [...entries].sort((a, b) => round(a) - round(b) || casino(a) - casino(b));
}

const counted = ({ entries }: Game) =>
  inOrder(entries.filter((entry) => entry.kind !== "tie").map(asWritten));

const fineRuleOf = ({ head: { whole_fines }, entries }: Game) =>
  whole_fines != null && entries.some(({ kind }) => kind === "fine")
    ? whole_fines
      ? "whole"
      : "paid"
    : undefined;

/** As `2026-01-03 19:30:00`, by this device's clock. */
export function localTime(seconds: number): string {
  const offset = new Date(seconds * 1000).getTimezoneOffset() * 60;
  return new Date((seconds - offset) * 1000).toISOString().slice(0, 19).replace("T", " ");
}

const ALWAYS = ["round", "casino", "player", "kind", "note", "edition"];
const WHEN_USED = ["tie_break", "fine_rule", "date", "status", "tile", "count", "id"];

function tableOf(game: Game, id?: string): Cell[][] {
  const [{ head }, fineRule] = [game, fineRuleOf(game)];
  const rules = {
    // In English the file has the words that other programs expect, such as `royale-54`.
    edition: language.value === "en" ? head.edition : say(`edition.${head.edition}`),
    tie_break:
      head.tie_break === boxOf(head.edition).tieBreak && head.edition !== "solo"
        ? null
        : say(`pad.file.${head.tie_break}`),
    date: localTime(head.played),
    fine_rule: fineRule && say(`pad.file.${fineRule}`),
    status: t(head.finished ? "pad.file.finished" : "pad.file.unfinished"),
  };
  const rows: Record<string, Cell | undefined>[] = [
    // The players come first, to keep their seats and anyone who won nothing.
    ...head.players.map(({ name, seat, person = "", resigned }) => ({
      player: name,
      kind: resigned ? t("pad.file.resigned") : null,
      ...rules,
      id: id && `g:${id}:${seat}:${person}`,
    })),
    ...counted(game).map(({ round, casino, seat, kind, amount, tile, notes, ...entry }) => ({
      ...{ round, casino, player: playerOf(head, seat).name, kind: say(`pad.kind.${kind}`) },
      ...{ note: amount, count: notes, tile, id: id && `e:${entry.id}` },
    })),
  ];
  const columns = [
    ...ALWAYS,
    ...WHEN_USED.filter((column) => rows.some((row) => row[column] != null)),
  ];
  return [
    columns.map((column) => say(`pad.file.${column}`)),
    ...rows.map((row) => columns.map((column) => row[column] ?? null)),
  ];
}

/** With a byte-order mark, without which Excel would misread every name that is not ASCII. */
export function csvOf(game: Game, id?: string): string {
  const quotes = (cell: unknown) => /[;\t|]/.test(String(cell));
  return `\ufeff${Papa.unparse(tableOf(game, id), { quotes, escapeFormulae: /^'*[-=+@＝＋－＠]/ })}\r\n`;
}

/** A larger workbook would be packed in a worker, which the page's security policy forbids. */
export const MOST_XLSX_ENTRIES = 500;

/** Every name is a text cell, so none can be a formula. */
export function xlsxOf(game: Game, id?: string): Promise<Blob> {
  const cell = (value: Cell, row: number) => {
    if (typeof value === "number") return { value, format: "#,##0" };
    if (!value) return null;
    return { value, type: String, format: "@", ...(!row && { fontWeight: "bold" as const }) };
  };
  const table = tableOf(game, id);
  const columns = table[0].map((_, n) => ({ width: n < 2 ? 9 : 18 }));
  const rows = table.map((row, n) => row.map((value) => cell(value, n)));
  return writeExcelFile(rows, { columns, sheet: t("pad.title") }).toBlob();
}

export function jsonOf(game: Game, id?: string): string {
  const { head } = game;
  const { edition, tie_break, rounds, finished } = head;
  const line = ({ round, casino, seat, kind, amount, tile, notes, ...entry }: Entry) => {
    const more = { id: id && entry.id, tile: tile ?? undefined, notes: notes ?? undefined };
    return { round, casino, player: playerOf(head, seat).name, kind, amount, ...more };
  };
  const log = {
    format: FORMAT,
    ...{ id, edition, tie_break, fine_rule: fineRuleOf(game), rounds, finished },
    played: new Date(head.played * 1000).toISOString(),
    players: head.players.map(({ seat, ...player }) => ({ ...player, ...(id && { seat }) })),
    entries: counted(game).map(line),
    ties: inOrder(game.entries.filter((entry) => entry.kind === "tie")).map(line),
    tiles: game.tiles.flatMap(({ round, casino, tile }) => (tile ? { round, casino, tile } : [])),
    result: standings(game).map(({ seat, money, notes, place }) => {
      return { name: playerOf(head, seat).name, money, notes, place };
    }),
  };
  return `${JSON.stringify(log, null, 1)}\n`;
}
