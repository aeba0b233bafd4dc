// Summaries as the service stores and sends them: with no names, as a history has thousands.
import type { Line, Summary } from "../rules/summaries";

const GAME = [
  "id",
  "played",
  "edition",
  "onScreen",
  "finished",
  "lines",
  "rounds",
  "inDoubt",
] as const;
const LINE = [
  "name",
  "paint",
  "bot",
  "money",
  "place",
  "missed",
  "casinos",
  "person",
  "mostlyBot",
] as const;

export type Row = unknown[];

function named<T>(names: readonly (keyof T)[], row: Row): T {
  const fields: Partial<Record<keyof T, unknown>> = {};
  for (const [n, name] of names.entries()) fields[name] = row[n];
  return fields as T;
}

export function rowOf(summary: Summary): Row {
  const lines = summary.lines.map((line) => LINE.map((name) => line[name]));
  return GAME.map((name) => (name === "lines" ? lines : summary[name]));
}

export function summaryIn(row: Row): Summary {
  const game = named<Omit<Summary, "lines"> & { lines: Row[] }>(GAME, row);
  return { ...game, lines: game.lines.map((line) => named<Line>(LINE, line)) };
}
