// Finding a log's header, and what each of its columns holds.
import { readAmount, SCALES } from "./amounts";
import { Problem } from "./problem";
import { cached, meaning, vocabulary, wordsOf } from "./spelling";

export type Row = [line: number, cells: string[]];

export const ROLES = ["player", "amount", "round", "casino", "kind", "edition", "tie_break"];
export const MOST_ROWS = 200_000;
export const MOST_COLUMNS = 200;
export const HEADER_WITHIN = 100;

const SUMS = vocabulary.columns.amount.length - 1;
const HEADINGS = new Map(
  Object.entries(vocabulary.columns).flatMap(([role, ranks]) =>
    ranks.flatMap((headings, rank) =>
      headings.map((one) => [one.replaceAll(" ", ""), { role, rank }] as const),
    ),
  ),
);
const UNITS = ["$", "000", "x", "단위", ...vocabulary.currencies, ...vocabulary.fillers];

export const tooLong = () =>
  new Problem(null, "log_long", { most: MOST_ROWS.toLocaleString("en") });

export interface Columns {
  places: number[];
  scale: number;
  sums: boolean;
}

const headingOf = cached((text) => {
  const words = wordsOf(text);
  for (let length = Math.min(words.length, 3); length; length--) {
    const found = HEADINGS.get(words.slice(0, length).join(""));
    if (!found) continue;
    let scale = 1;
    for (const word of words.slice(length)) {
      const unit = word.replace(/원$/, "").replace(/달러$/, "");
      const sameRole = HEADINGS.get(word)?.role === found.role;
      if (SCALES.has(unit) || word === "000") scale = SCALES.get(unit) ?? 1000;
      else if (!(sameRole || UNITS.includes(word) || text.includes("("))) return null;
    }
    return { ...found, scale };
  }
  return null;
});

export const isHeader = (cells: string[]): boolean =>
  ["player", "amount"].every((role) => cells.some((cell) => headingOf(cell)?.role === role));

export const hasHeader = (rows: Row[]): boolean =>
  rows.slice(0, HEADER_WITHIN).some(([, cells]) => isHeader(cells));

export function readHeader([line, cells]: Row, below: Row[]): Columns {
  const headings = cells.flatMap((cell, place) => {
    const found = headingOf(cell);
    const column = below.map(([, row]) => row[place]?.trim() ?? "");
    return found ? { ...found, place, column } : [];
  });
  const fits = ({ role, scale, column }: (typeof headings)[0]) =>
    column.some((cell) => {
      if (role === "amount") return typeof readAmount(cell, scale) === "number";
      return role === "kind" || role === "edition" ? meaning(cell, `${role}s`) : cell;
    });
  const orElse = <T>(some: T[], others: T[]) => (some.length ? some : others);
  const chosen = ROLES.map((role) => {
    let named = headings.filter((one) => one.role === role);
    if (role === "kind" || role === "edition")
      named = named.filter((one) => !one.rank || fits(one));
    named = orElse(
      named.filter((one) => one.rank < SUMS),
      named,
    );
    if (named.length > 1) named = orElse(named.filter(fits), named.slice(0, 1));
    const [best, ...rivals] = named.sort((a, b) => a.rank - b.rank);
    for (const { rank, column, place } of rivals) {
      if (rank === best.rank && column.some((cell, n) => cell !== best.column[n])) {
        throw new Problem(line, "columns_alike", { one: cells[best.place], other: cells[place] });
      }
    }
    return best;
  });
  const places = chosen.map((one) => one?.place ?? -1);
  return { places, scale: chosen[1].scale, sums: chosen[1].rank === SUMS };
}
