// Making sense of a log's rows: which are notes, and which are titles and totals.
import { type Entry, LONGEST_NAME, type TieBreak } from "../log";
import { boxOf } from "../rules/boxes";
import { worth } from "../rules/standings";
import { readAmount } from "./amounts";
import { type Columns, isHeader, type Row, readHeader } from "./columns";
import { Problem } from "./problem";
import {
  type Among,
  cached,
  likeness,
  meaning,
  nameKey,
  tidy,
  vocabulary,
  wordsOf,
} from "./spelling";

export interface Winnings {
  edition: string;
  tie_break: TieBreak;
  players: string[];
  entries: Entry[];
  remarks: Problem[];
}

type Amount = ReturnType<typeof readAmount>;

const MOST_REMARKS = 20;
const SAMPLE = 30;
const LARGEST_NOTE = 100_000;
const BESIDE_TOTALS = [...vocabulary.totals, ...vocabulary.beside_totals];
const ROUND_HEADING = /^(round ?\d+|\d+ ?(라운드|판|회차)|라운드 ?\d+)$/i;
const DITTO = ['"', "''", "〃", "″", "”", "-", "–", "—"];

/** The rows must hold a header. */
export function readRows(rows: Row[]): Winnings {
  const start = rows.findIndex(([, cells]) => isHeader(cells));
  const reader = new Reader(rows, start);
  for (let number = start + 1; number < rows.length; number++) reader.read(number);
  reader.checkAbove(start);
  const { players, entries, remarks, rules } = reader;
  if (!players.length) throw new Problem(rows[start][0], "log_empty");
  const edition = rules.editions ?? "classic";
  const tie_break = (rules.tie_breaks as TieBreak) ?? boxOf(edition).tieBreak;
  return { edition, tie_break, players, entries, remarks };
}

const saysTotal = cached((text) => wordsOf(text).some((word) => vocabulary.totals.includes(word)));
const isDigits = (word: string) => /^\d+$/.test(word);

function numberIn(text: string, among: "rounds" | "casinos"): number | null {
  const digits = wordsOf(text).find(isDigits);
  if (digits) return Number(digits);
  if (vocabulary.unknown.includes(wordsOf(text).join(" "))) return 0;
  const said = wordsOf(text)
    .filter((word) => !["round", "라운드", "판"].includes(word))
    .join(" ");
  return vocabulary[among].findIndex((ways) => ways.includes(said)) + 1 || null;
}

function isMoney(text: string, scale = 1): boolean {
  const amount = readAmount(text, scale);
  return typeof amount === "number" && amount > 0;
}

class Reader {
  players: string[] = [];
  entries: Entry[] = [];
  remarks: Problem[] = [];
  rules: Partial<Record<Among, string>> = {};
  private seats = new Map<string, number>();
  private likenesses = new Map<string, string>();
  private money: number[] = [];
  private line = 0;
  private sum = 0;
  private sumAtTotal = 0;
  private round: number | null = null;
  private casino: number | null = null;
  private underTotals = false;
  private ownTotals = false;
  private inSummary = false;
  private oddCasinos = new Set<string>();
  private titles: Set<string>;
  private first: Columns;
  private columns!: Columns;
  private header!: string;
  private amount!: (written: string) => Amount;

  constructor(
    private rows: Row[],
    header: number,
  ) {
    this.titles = new Set(rows.slice(0, header).map(([, cells]) => cells.join("").trim()));
    this.first = this.useHeader(header);
  }

  private useHeader(number: number): Columns {
    this.columns = readHeader(this.rows[number], this.rows.slice(number + 1, number + SAMPLE));
    this.amount = cached((written) => readAmount(written, this.columns.scale));
    this.header = this.rows[number][1].join("\0");
    this.underTotals = false;
    return this.columns;
  }

  private problem(code: string, facts: Record<string, unknown> = {}): Problem {
    const given = typeof facts.given === "string" ? { given: facts.given.slice(0, 40) } : {};
    return new Problem(this.line, code, { ...facts, ...given });
  }

  private remark(code: string, facts?: Record<string, unknown>): void {
    if (this.remarks.length < MOST_REMARKS) this.remarks.push(this.problem(code, facts));
  }

  checkAbove(header: number): void {
    let notes = 0;
    for (const [line, cells] of this.rows.slice(0, header)) {
      this.line = line;
      const [name, written] = this.first.places.map((place) => cells[place]?.trim() ?? "");
      if (!name || !isMoney(written, this.first.scale)) continue;
      if (++notes > 1 || this.seats.has(nameKey(name))) throw this.problem("log_above_header");
      this.remark("log_aside", { given: name });
    }
  }

  read(number: number): void {
    const [line, cells] = this.rows[number];
    this.line = line;
    const [name, written, round, casino, kind, edition, tieBreak] = this.columns.places.map(
      (place) => cells[place]?.trim() ?? "",
    );
    const amount = this.amount(written);
    const ruled = edition && meaning(edition, "editions");
    if (typeof amount !== "number" && !ruled && isHeader(cells)) {
      if (cells.join("\0") === this.header) return;
      this.inSummary = this.useHeader(number).sums && !this.first.sums;
      if (this.inSummary) this.remark("log_summary");
      return;
    }
    if (this.inSummary || (amount === null && this.isTitle(cells, name))) return;
    if (!amount) {
      this.checkStrays([name, round, casino, ...cells.slice(this.header.split("\0").length)]);
      const key = nameKey(name);
      if (!this.seats.has(key) && ROUND_HEADING.test(key)) {
        this.moveTo(name, "", false);
        return;
      }
    }
    if (this.isTotal(cells, name, amount, round, casino, !!(kind || edition))) return;
    if (edition) this.setRule("editions", edition);
    if (tieBreak) this.setRule("tie_breaks", tieBreak);
    if (typeof amount === "string") {
      throw this.problem(written === "=" ? "amount_formula" : amount, { given: written });
    }
    this.moveTo(round, casino, !!amount);
    if (!nameKey(name)) {
      if (amount) throw this.problem("log_no_player", { amount });
    } else if (amount) {
      const odd = DITTO.includes(name) || /^#(REF!|N\/A|NAME\?|VALUE!)/.test(name);
      if (odd && !this.seats.has(nameKey(name))) throw this.problem("log_name", { given: name });
      this.add(this.seatOf(name), kind, amount);
    } else this.seatOf(name);
  }

  private checkStrays(cells: string[]): void {
    const stray = cells.find((cell) =>
      [cell, ...cell.split(/[,;\t|]/)].some((one) => isMoney(one)),
    );
    if (stray) throw this.problem("log_stray", { given: stray.trim() });
  }

  private isTitle(cells: string[], name: string): boolean {
    const whole = cells.join("").trim();
    if (this.titles.has(whole) || /^[-=_ ]*$/.test(whole)) return true;
    const aside = whole === name && (this.underTotals || /^(# |.*: |.{40})/u.test(name));
    if (!aside || this.seats.has(nameKey(name)) || saysTotal(name)) return false;
    this.remark("log_aside", { given: name });
    return true;
  }

  private isTotal(
    cells: string[],
    name: string,
    amount: Amount,
    round: string,
    casino: string,
    marked: boolean,
  ): boolean {
    let seat = this.seats.get(nameKey(name)) ?? -1;
    const placed = !!(round || casino);
    let total = true;
    if (!name) {
      const labelled = cells.some(saysTotal) && !this.isNote(amount, casino, false);
      total = (!placed && amount === this.sum && amount > LARGEST_NOTE) || labelled;
    } else if (saysTotal(round) || saysTotal(casino)) total = true;
    else if (seat < 0 && saysTotal(name) && !this.isNote(amount, casino, marked)) {
      const rest = wordsOf(name).filter((one) => !BESIDE_TOTALS.includes(one) && !isDigits(one));
      if (rest.length) seat = this.players.findIndex((one) => `${wordsOf(one)}` === `${rest}`);
      total = !rest.length || seat >= 0;
    } else total = !placed && !marked && this.isOwnTotal(name, seat, amount);
    if (!total) {
      this.underTotals &&= !placed && !amount;
      this.ownTotals &&= this.underTotals;
      return false;
    }
    const sums = [this.sum, this.sum - this.sumAtTotal, this.money[seat]];
    if (typeof amount === "number" && !sums.includes(amount)) {
      if (name && !placed && seat < 0 && amount > 0 && amount <= Math.min(LARGEST_NOTE, this.sum)) {
        throw this.problem("log_total_or_player", { given: name });
      }
      this.remark("log_total", { amount, sum: this.money[seat] ?? this.sum });
    }
    this.sumAtTotal = this.sum;
    this.underTotals = true;
    return true;
  }

  private isOwnTotal(name: string, seat: number, amount: Amount): boolean {
    if (seat < 0 || typeof amount !== "number" || !amount) return false;
    const [addsUp, large] = [amount === this.money[seat], amount > LARGEST_NOTE];
    const placeable = Math.max(...this.columns.places.slice(2, 4)) >= 0;
    const expected = this.underTotals && (this.ownTotals || placeable);
    if ((expected && addsUp) || (this.underTotals && large)) {
      this.remark("log_own_total", { who: name });
      this.ownTotals = true;
      return true;
    }
    if (expected || (addsUp && (large || this.underTotals))) {
      throw this.problem("log_total_or_note", { who: name, amount });
    }
    return false;
  }

  private isNote(amount: Amount, casino: string, marked: boolean): boolean {
    if (typeof amount !== "number" || !amount) return marked;
    const number = numberIn(casino, "casinos");
    const atCasino = !!number && number <= vocabulary.casinos.length;
    const addsUp = amount === this.sum || amount === this.sum - this.sumAtTotal;
    return !addsUp && (marked || (atCasino && amount <= LARGEST_NOTE));
  }

  private word(given: string, among: Among): string {
    const value = meaning(given, among);
    if (!value) throw this.problem("log_word", { given, legal: Object.keys(vocabulary[among]) });
    return value;
  }

  private setRule(rule: Among, text: string): void {
    const other = this.word(text, rule);
    this.rules[rule] ??= other;
    const one = this.rules[rule];
    if (one !== other) throw this.problem("log_two_rules", { one, other });
  }

  private moveTo(round: string, casino: string, pays: boolean): void {
    if (round && !DITTO.includes(round)) {
      const number = numberIn(round, "rounds");
      if (number === null) {
        if (pays) throw this.problem("log_round", { given: round });
        this.remark("log_aside", { given: round });
      } else if (number !== this.round) [this.round, this.casino] = [number || null, null];
    }
    if (casino && !DITTO.includes(casino)) {
      this.casino = numberIn(casino, "casinos");
      if (this.casino && this.casino <= vocabulary.casinos.length) return;
      this.casino = null;
      if (!this.oddCasinos.has(casino)) this.remark("log_casino", { given: casino });
      this.oddCasinos.add(casino);
    }
  }

  private seatOf(name: string): number {
    const seat = this.seats.get(nameKey(name));
    if (seat !== undefined) return seat;
    if (name.includes("\n")) throw this.problem("log_name_lines");
    if ([...tidy(name)].length > LONGEST_NAME) {
      throw this.problem("log_name_long", { most: LONGEST_NAME });
    }
    const one = this.likenesses.get(likeness(name));
    if (one) this.remark("log_names_alike", { one, other: name });
    else this.likenesses.set(likeness(name), name);
    this.seats.set(nameKey(name), this.money.length);
    this.money.push(0);
    return this.players.push(tidy(name)) - 1;
  }

  private add(seat: number, written: string, amount: number): void {
    const kind = written ? (this.word(written, "kinds") as Entry["kind"]) : "note";
    if (amount < 0 && kind !== "fine") throw this.problem("amount_negative", { amount });
    const round = kind === "chips" ? null : this.round;
    const casino = kind === "note" ? this.casino : null;
    const entry = { round, casino, seat, kind, amount: Math.abs(amount) };
    this.entries.push(entry);
    this.money[seat] += worth(entry);
    this.sum += worth(entry);
  }
}
