import { useState } from "preact/hooks";
import { Die } from "../../pieces/Die";
import { Chip, NoteBack } from "../../pieces/Note";
import { TileButton, TileGrid } from "../../reference/TileFinder";
import { Dialog } from "../../ui/Dialog";
import { upTo } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { UNIT } from "../../unit";
import { firstKnown, say, t } from "../../words";
import { nameOf } from "../describe";
import { laying, starting } from "../edits";
import type { Game } from "../log";
import { CasinoSign, Named } from "../parts";
import { boxOf, hasTiles, neutralsOf } from "../rules/boxes";
import { drawTiles, TILE_CASINOS, tilesOf } from "../rules/royale";
import { starterOf } from "../rules/starter";
import type { Open } from "../sheet/open";
import { amend, write } from "../storage/localLogs";

export const tellStarter = (game: Game, round: number): string =>
  game.head.edition === "solo"
    ? ""
    : t("step.starter", { who: nameOf(game.head, starterOf(game, round).seat) });

/** What to lay out for a round, and who starts it. */
export function SetUp({ round, ...open }: Open & { round: number }) {
  const { log, game } = open;
  const { edition, players, slot, bonus } = game.head;
  const { royale } = boxOf(edition);
  const starter = starterOf(game, round);
  const minimum = (edition === "boulevard" ? players.length + 1 : 5) * UNIT;
  const deal = edition === "royale" ? "pairs" : round > 1 ? "again" : "notes";
  const together = game.head.tie_break === "together";
  const jobs = [
    together && round === 1 && [<NoteBack key="pile" />, t("step.pile.solo")],
    [<NoteBack key="deal" />, say(`step.deal.${deal}`, { minimum })],
    slot && [<CasinoSign key="slot" casino={7} />, t("step.slot")],
    bonus && [<NoteBack key="bonus" />, t("step.bonus")],
    royale && [<Chip key="chips" />, t(round > 1 ? "step.chips.again" : "step.chips")],
    [
      <Die key="dice" paint={players[0].paint} face={5} />,
      say(
        firstKnown(
          `step.dice.${together ? "together" : edition}`,
          boxOf(edition).big ? "step.dice.big" : "step.dice",
        ),
      ),
    ],
    ...players.map(
      ({ seat, paint, extra_dice: count }) =>
        !!count && [
          <Die key="extra" paint={paint} face={count} />,
          t("step.dice.extra", { who: nameOf(game.head, seat), count }),
        ],
    ),
    neutralsOf(game, round).usual.includes("neutral") && [
      <Die key="house" paint="neutral" face={3} />,
      t("step.neutral"),
    ],
  ];
  return (
    <>
      <ul class="card pad-jobs">
        {jobs.map(
          (job, n) =>
            job && (
              <li key={n}>
                <span>{job[0]}</span>
                {job[1]}
              </li>
            ),
        )}
      </ul>
      {hasTiles(game.head) && <Tiles {...open} round={round} />}
      {edition !== "solo" && (
        <section class="stack">
          <h3>{tellStarter(game, round)}</h3>
          <p class="small">{t(`step.starter.${starter.why}`, { ...starter })}</p>
          <div class="people-picker">
            {players.map((player) => (
              <button
                key={player.seat}
                type="button"
                data-paint={player.paint}
                aria-pressed={player.seat === starter.seat}
                onClick={() => amend(log.id, starting(round, player.seat))}
              >
                <Named {...player} />
              </button>
            ))}
          </div>
        </section>
      )}
    </>
  );
}

function Tiles({ log, game, round }: Open & { round: number }) {
  const [picking, setPicking] = useState(0);
  const [everywhere, setEverywhere] = useState(
    game.tiles.some((laid) => laid.tile && laid.casino > TILE_CASINOS),
  );
  const laid = tilesOf(game, round);
  const casinos = upTo(everywhere ? 6 : TILE_CASINOS);
  const tileAt = (casino: number) => laid.find((laid) => laid.casino === casino)?.tile;
  function draw() {
    const drawn = drawTiles(casinos.length).map((tile, n) => laying(round, n + 1, tile));
    write(log.id, Object.assign({}, ...drawn));
  }
  function pick(tile: string | null) {
    write(log.id, laying(round, picking, tile));
    setPicking((tile && casinos.find((casino) => casino > picking && !tileAt(casino))) || 0);
  }
  // The two sides of one letter are one piece of cardboard.
  const isTaken = (tile: string) =>
    laid.some((other) => other.casino !== picking && other.tile[0] === tile[0]);
  return (
    <section class="stack">
      <div class="spread">
        <h3>{t("step.tiles")}</h3>
        <button type="button" onClick={draw}>
          <Icon name="dice" />
          {t("step.tiles.draw")}
        </button>
      </div>
      <div class="tile-grid three">
        {casinos.map((casino) => {
          const tile = tileAt(casino);
          return tile ? (
            <TileButton key={casino} id={tile} casino={casino} onClick={() => setPicking(casino)} />
          ) : (
            <button
              key={casino}
              type="button"
              class="tile-button empty"
              data-casino={casino}
              onClick={() => setPicking(casino)}
            >
              <CasinoSign casino={casino} />
              {t("step.tiles.pick", { casino })}
            </button>
          );
        })}
      </div>
      {laid.length > 0 && (
        <ul class="pad-jobs">
          {laid.map(({ casino, tile }) => (
            <li key={casino}>
              <TileButton id={tile} casino={casino} small />
              {say(`ref.${tile}.set_up`)}
            </li>
          ))}
        </ul>
      )}
      {!everywhere && (
        <button type="button" class="quiet" onClick={() => setEverywhere(true)}>
          {t("step.tiles.six")}
        </button>
      )}
      {picking > 0 && (
        <Dialog title={t("step.tiles.which", { casino: picking })} onClose={() => setPicking(0)}>
          <TileGrid isTaken={isTaken} onPick={pick} />
          <button type="button" onClick={() => pick(null)}>
            {t("step.tiles.none")}
          </button>
        </Dialog>
      )}
    </section>
  );
}
