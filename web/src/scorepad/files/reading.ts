// Reading a winnings log from a file of any kind that we accept.
import { hasHeader, MOST_ROWS, ROLES, type Row, tooLong } from "./columns";
import { decode, delimitedRows } from "./delimited";
import { Problem } from "./problem";
import { readRows, type Winnings } from "./rows";
import { sheetsOf } from "./workbook";

export const MOST_BYTES = 16 << 20;
export const FORMAT = "vegas-log/1";

export type Loose = Record<string, unknown>;
/** `json` is the whole of a JSON file, which may say more than a table can. */
export type Read = Winnings & { json?: Loose };

export function readLog(data: Uint8Array): Read {
  const startsWith = (...bytes: number[]) => bytes.every((byte, n) => data[n] === byte);
  if (data.length > MOST_BYTES) throw new Problem(null, "log_large", { most: MOST_BYTES >> 20 });
  if (startsWith(0x50, 0x4b, 3, 4)) return readWorkbook(data);
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0)) throw new Problem(null, "log_format");
  const text = decode(data);
  if (/^\s*\{\s*"/.test(text)) return readJson(text);
  const unguard = (cell: string) => cell.replace(/^'(?='*[-=+@＝＋－＠])/, "");
  return readRows(delimitedRows(text).map(([line, cells]) => [line, cells.map(unguard)]));
}

function readWorkbook(data: Uint8Array): Winnings {
  const [first, ...rest] = sheetsOf(data).filter(([, rows]) => hasHeader(rows));
  if (!first) throw new Problem(1, "log_header");
  const winnings = readRows(first[1]);
  const facts = { read: first[0], others: rest.map(([name]) => name) };
  if (rest.length) winnings.remarks.push(new Problem(null, "log_sheets", facts));
  return winnings;
}

export const isList = (part: unknown): part is Loose[] =>
  Array.isArray(part) && part.every((one) => one && typeof one === "object" && !Array.isArray(one));

function readJson(text: string): Read {
  let json: Loose;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Problem(null, "log_json");
  }
  const { format, players, entries, edition = "classic", tie_break } = json;
  if (format !== FORMAT || !isList(players) || !isList(entries)) {
    throw new Problem(null, "log_json_format", { format: FORMAT });
  }
  if (players.length + entries.length > MOST_ROWS) throw tooLong();
  const spell = (cell: unknown) => (typeof cell === "string" ? cell : JSON.stringify(cell));
  const cells = (entry: Loose) => ROLES.map((role) => spell(entry[role] ?? ""));
  const rows: Row[] = [
    [0, ROLES],
    ...players.map((one): Row => [0, cells({ player: one.name, edition, tie_break })]),
    ...entries.map((one, n): Row => [n + 1, cells({ kind: "note", ...one })]),
  ];
  const byEntry = ({ line, code, facts }: Problem) => {
    const bare = new Problem(null, code, facts);
    return line ? new Problem(null, "log_entry", { entry: line, cause: bare.message }) : bare;
  };
  try {
    const winnings = readRows(rows);
    return { ...winnings, remarks: winnings.remarks.map(byEntry), json };
  } catch (error) {
    throw error instanceof Problem ? byEntry(error) : error;
  }
}
