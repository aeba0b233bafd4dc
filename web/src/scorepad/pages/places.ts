// The rows of the sheet, and the cells in which they meet the players.
import { upTo } from "../../ui/fields";
import { type Entry, type Game, SLOT, type Written } from "../log";
import { boxOf } from "../rules/boxes";

export type Row = Pick<Entry, "kind" | "round" | "casino">;
export type Cell = Row & { seat: number };

export const rowKey = ({ kind, round, casino }: Row): string => `${kind}/${round}/${casino}`;
export const cellKey = (cell: Cell): string => `${rowKey(cell)}/${cell.seat}`;

export const entriesIn = ({ entries }: Game, cell: Cell): Written[] =>
  entries.filter((entry) => cellKey(entry) === cellKey(cell));

export const lastEntry = ({ entries }: Game): Written | undefined =>
  entries.filter((entry) => entry.kind !== "tie").at(-1);

/** A round's rows: those of its edition, and any more that its entries need. */
export function rowsOf({ head, entries }: Game, round: number | null): Row[] {
  const { royale } = boxOf(head.edition);
  const playing = round !== null;
  const rows: [Row["kind"], number | null, boolean][] = [
    ...upTo(SLOT).map((casino): ["note", number, boolean] => {
      return ["note", casino, playing && (casino < SLOT || head.slot)];
    }),
    ["note", null, false],
    ["award", null, playing && royale],
    ["bonus", null, playing && head.bonus],
    ["fine", null, playing && royale],
    ["chips", null, !playing && royale],
  ];
  const used = new Set(entries.map(rowKey));
  return rows.flatMap(([kind, casino, usual]) =>
    usual || used.has(rowKey({ kind, round, casino })) ? { kind, round, casino } : [],
  );
}

/** Every round, and then null for what belongs to none, such as the chips that are left. */
export const roundsOf = ({ head, entries }: Game): (number | null)[] => [
  ...upTo(Math.max(head.rounds, ...entries.map((entry) => entry.round ?? 0))),
  null,
];
