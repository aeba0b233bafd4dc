// The rows of the sheet, and the cells in which they meet the players.
import { upTo } from "../../ui/fields";
import { type Entry, type Game, SLOT, type Written } from "../log";
import { boxOf, hasTiles } from "../rules/boxes";
import { awardsOf, BAD_LUCK, TILE_CASINOS, tilesOf } from "../rules/royale";

export type Row = Pick<Entry, "kind" | "round" | "casino" | "tile">;
export type Cell = Row & { seat: number };

export const rowKey = ({ kind, round, casino, tile }: Row): string =>
  `${tile ? `${kind}-${tile}` : kind}/${round}/${casino}`;
export const cellKey = (cell: Cell): string => `${rowKey(cell)}/${cell.seat}`;

export const entriesIn = ({ entries }: Game, cell: Cell): Written[] =>
  entries.filter((entry) => cellKey(entry) === cellKey(cell));

export const lastEntry = ({ entries }: Game): Written | undefined =>
  entries.filter((entry) => entry.kind !== "tie").at(-1);

export const tileRow = (round: number | null, tile?: string): Row => ({
  kind: tile === BAD_LUCK ? "fine" : "award",
  round,
  casino: null,
  ...(tile && { tile }),
});

const KINDS = ["note", "award", "bonus", "fine", "chips"];

/** A round's rows: those of its edition and its tiles, and any more that its entries need. */
export function rowsOf(game: Game, round: number | null): Row[] {
  const { head, entries } = game;
  const { royale } = boxOf(head.edition);
  const row = (kind: Row["kind"], casino: number | null = null) => ({ kind, round, casino });
  const tiles = tilesOf(game, round).map((laid) => laid.tile);
  const usual = round
    ? [
        ...upTo(head.slot ? SLOT : 6).map((casino) => row("note", casino)),
        ...tiles.flatMap((tile) =>
          tile === BAD_LUCK || awardsOf(tile).length ? tileRow(round, tile) : [],
        ),
        ...(hasTiles(head) && tiles.length < TILE_CASINOS ? [row("award"), row("fine")] : []),
        ...(head.bonus ? [row("bonus")] : []),
      ]
    : royale
      ? [row("chips")]
      : [];
  const used = entries
    .filter((entry) => entry.round === round && entry.kind !== "tie")
    .map(({ kind, casino, tile }) => ({ ...row(kind, casino), ...(tile && { tile }) }));
  const order = (row: Row) => KINDS.indexOf(row.kind) * 10 + (row.casino ?? SLOT + 1);
  const rows = new Map([...usual, ...used].map((row) => [rowKey(row), row]));
  return [...rows.values()].sort((a, b) => order(a) - order(b));
}

/** Every round, and then null for what belongs to none, such as the chips that are left. */
export const roundsOf = ({ head, entries }: Game): (number | null)[] => [
  ...upTo(Math.max(head.rounds, ...entries.map((entry) => entry.round ?? 0))),
  null,
];
