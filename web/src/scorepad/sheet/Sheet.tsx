import type { ComponentChildren } from "preact";
import { Building } from "../../pieces/Building";
import { Chip, NoteBack } from "../../pieces/Note";
import { casinoName } from "../../pieces/Takings";
import { Token } from "../../pieces/Token";
import { TileButton } from "../../reference/TileFinder";
import { UNIT } from "../../unit";
import { money, plain, say, t, thousands } from "../../words";
import { nameOf } from "../describe";
import { type Game, playerOf, sum } from "../log";
import { Amount, CasinoSign, Glyph } from "../parts";
import { tilesOf } from "../rules/royale";
import { worth } from "../rules/standings";
import type { Aim } from "./Pad";
import {
  type Cell,
  cellKey,
  entriesIn,
  lastEntry,
  type Row,
  roundsOf,
  rowKey,
  rowsOf,
} from "./places";

interface Props {
  id: string;
  game: Game;
  aim: Aim | null;
  /** Left out for someone who only follows. */
  onChoose?: (cell: Cell) => void;
  /** The rows of one step, and its guide above them. */
  only?: Row[];
  guide?: ComponentChildren;
  children: ComponentChildren;
}

export const rowName = ({ kind, casino, tile }: Row): string =>
  casino ? casinoName(casino) : tile ? say(`tile.${tile}.name`) : say(`pad.row.${kind}`);

const roundName = (round: number | null) => (round ? t("start.round", { round }) : t("pad.last"));

/** Casinos down and players across, so that one tap says both who and where. */
export function Sheet({ id, game, aim, onChoose, only, guide, children }: Props) {
  const { head, entries } = game;
  const open = head.face_up || head.finished;
  const current = (aim?.cell ?? lastEntry(game))?.round;
  const total = (seat: number) => sum(entries.filter((entry) => entry.seat === seat).map(worth));
  return (
    <section
      class="pad-sheet"
      data-players={head.players.length}
      tabIndex={onChoose ? undefined : 0}
      aria-label={t("pad.sheet")}
    >
      {guide}
      <table
        hidden={only?.length === 0}
        onKeyDown={moveByArrow}
        style={{ "--players": head.players.length }}
      >
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{t("pad.file.casino")}</span>
            </th>
            {head.players.map(({ name, paint, seat }) => (
              <th key={seat} scope="col" data-paint={paint}>
                <Token paint={paint} />
                <bdi>{plain(name)}</bdi>
                {open && <b>{thousands(total(seat))}</b>}
              </th>
            ))}
          </tr>
        </thead>
        {roundsOf(game).map((round) => {
          const rows = only?.filter((row) => row.round === round) ?? rowsOf(game, round);
          if (!rows.length) return null;
          return (
            <tbody key={round}>
              <tr hidden={!!only}>
                <th scope="rowgroup" colSpan={head.players.length + 1} class="pad-round">
                  <span>{roundName(round)}</span>
                </th>
              </tr>
              {rows.map((row) => (
                <tr key={rowKey(row)} data-row={rowKey(row)} data-casino={row.casino}>
                  <th scope="row">
                    <RowSign game={game} row={row} referee={onChoose && `#/log/${id}`} />
                  </th>
                  {head.players.map(({ seat }) => (
                    <td key={seat}>
                      <Box
                        game={game}
                        cell={{ ...row, seat }}
                        faceUp={open || !!only || round === current || row.kind === "chips"}
                        aimed={!!aim && cellKey(aim.cell) === cellKey({ ...row, seat })}
                        onChoose={onChoose}
                      />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          );
        })}
      </table>
      {children}
    </section>
  );
}

function RowSign({ game, row, referee }: { game: Game; row: Row; referee?: string }) {
  const { round, casino } = row;
  const laid = tilesOf(game, round).find((laid) => laid.tile === row.tile);
  if (row.tile) return <TileButton id={row.tile} casino={laid?.casino} row />;
  if (!casino) return <span class="pad-row-name">{rowName(row)}</span>;
  const art = (
    <>
      <Building number={casino} />
      <CasinoSign casino={casino} />
    </>
  );
  return referee && round ? (
    <a
      class="pad-sign"
      href={`${referee}/${round}/${casino}`}
      aria-label={t("pad.referee.at", { round, casino: rowName(row) })}
    >
      {art}
      <Glyph name="scales" />
    </a>
  ) : (
    <span class="pad-sign" role="img" aria-label={rowName(row)}>
      {art}
    </span>
  );
}

interface BoxProps extends Pick<Props, "game" | "onChoose"> {
  cell: Cell;
  faceUp: boolean;
  aimed: boolean;
}

function Box({ game, cell, faceUp, aimed, onChoose }: BoxProps) {
  const own = entriesIn(game, cell);
  const { paint } = playerOf(game.head, cell.seat);
  const chips = cell.kind === "chips" && sum(own.map((entry) => entry.amount)) / UNIT;
  const place = [roundName(cell.round), rowName(cell), nameOf(game.head, cell.seat)];
  const holds = chips
    ? [t("result.chips", { count: chips })]
    : own.map((entry) => (faceUp ? money(worth(entry)) : t("pad.face_down")));
  const shown = chips ? (
    <span class="pad-chips">
      <Chip />
      {chips}
    </span>
  ) : own.length ? (
    own.map((entry) =>
      faceUp ? <Amount key={entry.id} {...entry} /> : <NoteBack key={entry.id} />,
    )
  ) : (
    <Token paint={paint} />
  );
  const props = { class: own.length ? "pad-cell filled" : "pad-cell", "data-paint": paint };
  // A table's headers already say where a cell is, but not to someone who tabs to its button.
  const content = (
    <>
      <span class="pad-shown" aria-hidden="true">
        {shown}
      </span>
      <span class="unseen">{[...(onChoose ? place : []), ...holds].join(t("list.separator"))}</span>
    </>
  );
  return onChoose ? (
    <button
      {...props}
      type="button"
      data-cell={cellKey(cell)}
      aria-pressed={aimed}
      onClick={() => onChoose(cell)}
    >
      {content}
    </button>
  ) : (
    <span {...props}>{content}</span>
  );
}

function moveByArrow(event: KeyboardEvent) {
  const table = event.currentTarget as HTMLTableElement;
  const across = table.rows[0].cells.length - 1;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  const cells = [...table.querySelectorAll<HTMLElement>("[data-cell]")];
  const at = cells.indexOf(event.target as HTMLElement);
  if (!step || at < 0) return;
  event.preventDefault();
  cells[at + step]?.focus();
}
