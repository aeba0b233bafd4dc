// A log as CSV, XLSX and JSON. Each reads back to the same result.
import { strToU8, zipSync } from "fflate";
import { language, say, t } from "../../words";
import { type Entry, type Game, SLOT } from "../log";
import { boxOf } from "../rules/boxes";
import { standings } from "../rules/standings";
import { FORMAT } from "./reading";

type Cell = string | number | null;

/** A blank round or casino would be read as the one above, so blanks come first. */
function inOrder(entries: Entry[]): Entry[] {
  const round = (one: Entry) => (one.kind === "chips" ? 99 : (one.round ?? 0));
  const casino = (one: Entry) => one.casino ?? (one.kind === "note" ? 0 : SLOT + 1);
  return [...entries].sort((a, b) => round(a) - round(b) || casino(a) - casino(b));
}

const counted = ({ entries }: Game) => inOrder(entries.filter((one) => one.kind !== "tie"));

function tableOf(game: Game): Cell[][] {
  const { edition, tie_break, players } = game.head;
  // In English the file has the words that other programs expect, such as `royale-54`.
  const box = language.value === "en" ? edition : say(`edition.${edition}`);
  const rules = [box, say(`pad.file.${tie_break}`)];
  const headings = ["round", "casino", "player", "kind", "note", "edition", "tie_break"];
  const rows: Cell[][] = [
    headings.map((heading) => say(`pad.file.${heading}`)),
    // The players come first, to keep their seats and anyone who won nothing.
    ...players.map(({ name }) => [null, null, name, null, null, ...rules]),
    ...counted(game).map(({ round, casino, seat, kind, amount }) => {
      return [round, casino, players[seat].name, say(`pad.kind.${kind}`), amount, null, null];
    }),
  ];
  return tie_break === boxOf(edition).tieBreak ? rows.map((row) => row.slice(0, -1)) : rows;
}

/** With a byte-order mark, without which Excel would misread every name that is not ASCII. */
export function csvOf(game: Game): Uint8Array {
  const write = (cell: Cell) => {
    if (typeof cell !== "string") return cell ?? "";
    const safe = /^'*[-=+@＝＋－＠]/.test(cell) ? `'${cell}` : cell;
    return /[",;\t|\n\r]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  };
  return strToU8(
    `\ufeff${tableOf(game)
      .map((row) => `${row.map(write).join(",")}\r\n`)
      .join("")}`,
  );
}

export function jsonOf(game: Game): Uint8Array {
  const { edition, tie_break, rounds, played, players } = game.head;
  const ranked = standings(players.length, game.entries, tie_break);
  const line = ({ round, casino, seat, kind, amount }: Entry) => {
    return { round, casino, player: players[seat].name, kind, amount };
  };
  const log = {
    format: FORMAT,
    edition,
    tie_break,
    rounds,
    played: new Date(played * 1000).toISOString(),
    players,
    entries: counted(game).map(line),
    ties: inOrder(game.entries.filter((one) => one.kind === "tie")).map(line),
    result: ranked.map(({ seat, money, notes, place }) => {
      return { name: players[seat].name, money, notes, place };
    }),
  };
  return strToU8(`${JSON.stringify(log, null, 1)}\n`);
}

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;
export const SHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

const escaped = (text: string) =>
  text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Every name is a text cell, so none can be a formula. */
export function xlsxOf(game: Game): Uint8Array {
  const rows = tableOf(game).map((row, n) => {
    const cells = row.map((cell, column) => {
      const place = `r="${"ABCDEFG"[column]}${n + 1}"`;
      if (typeof cell === "number") return `<c ${place} s="2"><v>${cell}</v></c>`;
      const text = `<is><t>${escaped(cell ?? "")}</t></is>`;
      return cell ? `<c ${place} s="${n ? 3 : 1}" t="inlineStr">${text}</c>` : "";
    });
    return `<row r="${n + 1}">${cells.join("")}</row>`;
  });
  const links = (...parts: [type: string, target: string][]) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${parts
      .map(
        ([type, to], n) =>
          `<Relationship Id="rId${n + 1}" Type="${LINKS}/${type}" Target="${to}"/>`,
      )
      .join("")}</Relationships>`;
  const typed = (part: string, type: string) =>
    `<Override PartName="/xl/${part}.xml" ContentType="${SHEET_TYPE}.${type}+xml"/>`;
  const font = (bold: string) => `<font>${bold}<sz val="11"/><name val="Calibri"/></font>`;
  const style = (format: number, bold = 0) =>
    `<xf numFmtId="${format}" fontId="${bold}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Default Extension="xml" ContentType="application/xml"/>${typed("workbook", "sheet.main")}
      ${typed("worksheets/sheet1", "worksheet")}${typed("styles", "styles")}</Types>`,
    "_rels/.rels": links(["officeDocument", "xl/workbook.xml"]),
    "xl/_rels/workbook.xml.rels": links(
      ["worksheet", "worksheets/sheet1.xml"],
      ["styles", "styles.xml"],
    ),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets>
      <sheet name="${escaped(t("pad.title"))}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><fonts count="2">${font("")}${font("<b/>")}</fonts>
      <fills count="2"><fill><patternFill patternType="none"/></fill>
      <fill><patternFill patternType="gray125"/></fill></fills>
      <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
      <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
      <cellXfs count="4">${style(0)}${style(0, 1)}${style(3)}${style(49)}</cellXfs>
      <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
    "xl/worksheets/sheet1.xml": `<worksheet ${MAIN}>
      <cols><col min="3" max="7" width="16" customWidth="1"/></cols>
      <sheetData>${rows.join("")}</sheetData></worksheet>`,
  };
  const declared = (xml: string) => strToU8(`<?xml version="1.0" encoding="UTF-8"?>\n${xml}`);
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, declared(xml)])),
  );
}
