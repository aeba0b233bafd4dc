// A game as the steps of its rounds, in the order of the rules.
import { upTo } from "../../ui/fields";
import type { Game } from "../log";
import { boxOf } from "../rules/boxes";
import { BAD_LUCK, PAID_AT_PAYOUT, PAID_IN_PLAY, PRIME_TIME, tilesOf } from "../rules/royale";
import { type Row, rowsOf, tileRow } from "../sheet/places";

export interface Step {
  id: string;
  kind: "set_up" | "play" | "tile" | "casinos" | "extras" | "end";
  round: number | null;
  tile?: { tile: string; casino: number };
  /** The part of the sheet that is filled in at this step. */
  rows: Row[];
}

function stepsOfRound(game: Game, round: number): Step[] {
  const step = (kind: Step["kind"], rows: Row[] = [], tile?: Step["tile"]): Step => {
    return { id: `${round}/${tile?.tile ?? kind}`, kind, round, tile, rows };
  };
  const [tiles, rows] = [tilesOf(game, round), rowsOf(game, round)];
  const at = (wanted: (tile: string) => boolean, pays = true) =>
    tiles
      .filter((laid) => wanted(laid.tile))
      .map((laid) => step("tile", pays ? [tileRow(round, laid.tile)] : [], laid));
  const inPlay = tiles.filter((laid) => laid.tile in PAID_IN_PLAY);
  const isLaid = (row: Row) => tiles.some((laid) => laid.tile === row.tile);
  // With no tile chosen, the table plays without them.
  const isUsed = (row: Row) =>
    game.entries.some(
      (entry) => entry.round === round && entry.kind === row.kind && !isLaid(entry),
    );
  const extras = rows.filter(
    (row) =>
      row.kind !== "note" && !isLaid(row) && (row.kind === "bonus" || tiles.length || isUsed(row)),
  );
  return [
    step("set_up"),
    step(
      "play",
      inPlay.map((laid) => tileRow(round, laid.tile)),
    ),
    ...at((tile) => tile === PRIME_TIME, false),
    step(
      "casinos",
      rows.filter((row) => row.kind === "note"),
    ),
    ...at((tile) => tile in PAID_AT_PAYOUT),
    ...(extras.length ? [step("extras", extras)] : []),
    ...at((tile) => tile === BAD_LUCK),
  ];
}

export function stepsOf(game: Game): Step[] {
  const chips = boxOf(game.head.edition).royale ? rowsOf(game, null) : [];
  return [
    ...upTo(game.head.rounds).flatMap((round) => stepsOfRound(game, round)),
    { id: "end", kind: "end", round: null, rows: chips },
  ];
}

/** Where a phone is that last showed the step `id`, which another's edit may have taken away. */
export function placeAmong(steps: Step[], game: Game, id?: string): number {
  const round =
    Number.parseInt(id ?? "", 10) || game.entries.findLast((entry) => entry.round)?.round;
  const wanted = [id, round && `${round}/casinos`, id ? "end" : steps[0].id];
  return wanted.map((id) => steps.findIndex((step) => step.id === id)).find((n) => n >= 0) ?? 0;
}
