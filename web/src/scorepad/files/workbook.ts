// Rows from XLSX.
import { strFromU8, Unzip, UnzipInflate, unzipSync } from "fflate";
import { HEADER_WITHIN, MOST_COLUMNS, MOST_ROWS, type Row, tooLong } from "./columns";
import { Problem } from "./problem";

const MOST_UNPACKED = 64 << 20;
const MOST_SHEETS = 50;
const SIP = 1 << 14;

/** The name and rows of each sheet that is not hidden. */
export function sheetsOf(data: Uint8Array): [string, Row[]][] {
  try {
    return read(unpack(data));
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(null, "log_format");
  }
}

function unpack(data: Uint8Array): Record<string, Uint8Array> {
  const counter = () => {
    let size = 0;
    return (more: number) => {
      size += more;
      if (size > MOST_UNPACKED)
        throw new Problem(null, "log_unpacks", { most: MOST_UNPACKED >> 20 });
      return false;
    };
  };
  const [declared, real] = [counter(), counter()];
  unzipSync(data, { filter: (part) => declared(part.originalSize) });
  // A part may lie about its size, so it is first unpacked in sips and only measured.
  const measure = new Unzip((part) => {
    part.ondata = (error, chunk) => {
      if (error) throw error;
      real(chunk.length);
    };
    part.start();
  });
  measure.register(UnzipInflate);
  for (let at = 0; at < data.length; at += SIP) measure.push(data.subarray(at, at + SIP));
  return unzipSync(data);
}

function read(parts: Record<string, Uint8Array>): [string, Row[]][] {
  const open = (path: string) => {
    const text = strFromU8(parts[path.startsWith("/") ? path.slice(1) : `xl/${path}`]);
    if (text.includes("<!DOCTYPE")) throw new Error(path);
    const part = new DOMParser().parseFromString(text, "application/xml");
    if (part.querySelector("parsererror")) throw new Error(path);
    return part;
  };
  const links = [...open("_rels/workbook.xml.rels").documentElement.children];
  const target = (wanted: (link: Element) => unknown) => links.find(wanted)?.getAttribute("Target");
  const shared = target((link) => link.getAttribute("Type")?.endsWith("Strings"));
  const strings = shared ? [...open(shared).querySelectorAll("si")].map(textOf) : [];
  const seen = new Set<string>();
  return [...open("workbook.xml").querySelectorAll("sheet")].flatMap((sheet) => {
    const id = [...sheet.attributes].find((one) => one.localName === "id")?.value;
    const path = target((link) => link.getAttribute("Id") === id) ?? "";
    const hidden = (sheet.getAttribute("state") ?? "visible") !== "visible";
    if (hidden || seen.has(path) || seen.add(path).size > MOST_SHEETS) return [];
    return [[sheet.getAttribute("name") ?? "", rowsOf(open(path), strings)]];
  });
}

function textOf(element: Element): string {
  let text = "";
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) {
    const name = child.localName;
    if (name === "t" || name === "v") text += child.textContent;
    else if (name !== "rPh") text += textOf(child);
  }
  return text.slice(0, 1000);
}

function rowsOf(sheet: Document, strings: string[]): Row[] {
  const rows: Row[] = [];
  let line = 0;
  for (const row of sheet.querySelectorAll("row")) {
    line = Number(row.getAttribute("r")) || line + 1;
    const cells: string[] = [];
    let place = -1;
    for (let cell = row.firstElementChild; cell; cell = cell.nextElementSibling) {
      const letters = [...(cell.getAttribute("r")?.replace(/\d/g, "") ?? "")];
      place = (letters.reduce((n, one) => n * 26 + one.charCodeAt(0) - 64, 0) || place + 2) - 1;
      const [type, text] = [cell.getAttribute("t"), textOf(cell)];
      const unworked = !text && type !== "str" && cell.querySelector("f");
      const value = unworked ? "=" : type === "s" && text ? strings[Number(text)].slice() : text;
      if (value && place < MOST_COLUMNS) cells[place] = value;
    }
    if (cells.length) rows.push([line, Array.from(cells, (cell) => cell ?? "")]);
    if (rows.length > MOST_ROWS + HEADER_WITHIN) throw tooLong();
  }
  return rows;
}
