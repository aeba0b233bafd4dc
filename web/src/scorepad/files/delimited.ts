// Rows from CSV and TSV, in the encodings that spreadsheets save.
import { HEADER_WITHIN, hasHeader, MOST_COLUMNS, MOST_ROWS, type Row, tooLong } from "./columns";
import { Problem } from "./problem";

export function decode(data: Uint8Array): string {
  let text = decodeAny(data).replace(/^\ufeff+/, "");
  let end = text.length;
  while (end && "\0\x1a".includes(text[end - 1])) end--;
  text = text.slice(0, end);
  if (text.includes("\0")) throw new Problem(null, "log_format");
  return text.replace(/\r\r\n|\r\n?/g, "\n");
}

function decodeAny(data: Uint8Array): string {
  const strictly = (encoding: string) => {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(data);
    } catch {
      return null;
    }
  };
  const start = data.subarray(0, 400);
  const [even, odd] = [0, 1].map(
    (side) => start.filter((byte, n) => !byte && n % 2 === side).length,
  );
  const mark = data[0] * 256 + data[1];
  if (mark === 0xfffe || mark === 0xfeff || even + odd > start.length / 8) {
    const text = strictly(
      mark === 0xfeff || (data[0] !== 0xff && even > odd) ? "utf-16be" : "utf-16le",
    );
    if (text === null) throw new Problem(null, "log_format");
    return text;
  }
  const utf8 = strictly("utf-8");
  if (utf8 !== null) return utf8;
  const latin = new TextDecoder("windows-1252").decode(data);
  // What browsers call EUC-KR is all of CP949.
  const korean =
    /(^|[^A-Za-z])[\xa3\xb0-\xc8][\xa1-\xfe](?![a-z])/.test(latin) && strictly("euc-kr");
  if (korean) return korean;
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(data);
  if (/[\x80-\ufffc]/.test(text) && !data.includes(0)) {
    const line = text.slice(0, text.indexOf("\ufffd")).split(/\r\n?|\n/).length;
    throw new Problem(line, "log_encoding");
  }
  return latin;
}

export function delimitedRows(text: string): Row[] {
  if (text.split("\n", MOST_ROWS * 2).length > MOST_ROWS + HEADER_WITHIN + 1) throw tooLong();
  const named = /^"?sep=([^" \n])/i.exec(text)?.[1] ?? "";
  const start = text.slice(0, 200_000);
  const separator = [...`${named},;\t|`].find((one) => hasHeader(split(start, one).rows));
  if (!separator) throw new Problem(1, "log_header");
  const { rows, unclosed } = split(text, separator);
  if (unclosed) throw new Problem(unclosed, "log_quote");
  return rows;
}

/** `unclosed` is the line of a row whose quotation mark swallowed the rest. */
function split(text: string, separator: string): { rows: Row[]; unclosed?: number } {
  const rows: Row[] = [];
  let cells: string[] = [];
  let [line, first] = [1, 1];
  for (let at = 0; at <= text.length; at++) {
    let cell = "";
    while (text[at] === " ") at++;
    while (text[at] === '"') {
      const close = text.indexOf('"', at + 1);
      if (close < 0) return { rows, unclosed: first };
      cell += text.slice(at + 1, text[close + 1] === '"' ? close + 1 : close);
      at = close + 1;
    }
    if (cell) line += cell.split("\n").length - 1;
    const from = at;
    while (at < text.length && text[at] !== separator && text[at] !== "\n") at++;
    if (cells.length < MOST_COLUMNS) cells.push(cell + text.slice(from, at));
    if (text[at] === separator) continue;
    if (cells.some(Boolean)) rows.push([first, cells]);
    cells = [];
    first = ++line;
  }
  return { rows };
}
