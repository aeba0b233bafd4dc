import { Takings } from "../../pieces/Takings";
import { UNIT } from "../../unit";
import { money, say, t } from "../../words";
import { type Entry, type Game, playerOf, SLOT, sum } from "../log";
import { Named } from "../parts";
import { boxOf } from "../rules/boxes";
import { worth } from "../rules/standings";
import { roundsOf } from "../sheet/places";

/** One player's game in figures. */
export function Grid({ game, seat }: { game: Game; seat: number }) {
  const { head, entries } = game;
  const all = entries.filter((entry) => entry.kind !== "tie" && entry.kind !== "chips");
  const elsewhere = all.filter((entry) => !entry.casino);
  const extra = boxOf(head.edition).royale ? "award" : "bonus";
  const heading = elsewhere.some((entry) => entry.kind === "note") ? "note" : extra;
  const own = (kind: Entry["kind"]) =>
    sum(entries.map((entry) => (entry.kind === kind && entry.seat === seat ? entry.amount : 0)));
  const player = playerOf(head, seat);
  const tiles = all
    .filter((entry) => entry.tile && entry.seat === seat)
    .map((entry) => `${say(`tile.${entry.tile}.name`)} ${money(worth(entry))}`);
  return (
    <div class="card">
      <h3>
        <Named {...player} />
      </h3>
      <Takings
        name={player.name}
        takings={all
          .filter((entry) => entry.seat === seat)
          .map((entry) => ({ ...entry, amount: worth(entry) }))}
        rounds={roundsOf(game).filter((round) => round || all.some((entry) => !entry.round))}
        casinos={head.slot || all.some((entry) => entry.casino === SLOT) ? SLOT : 6}
        elsewhere={elsewhere.length ? t(`pad.row.${heading}`) : undefined}
        chips={own("chips") / UNIT}
      />
      {tiles.length > 0 && <p class="small">{tiles.join(" · ")}</p>}
      {own("tie") > 0 && <p class="small">{`${t("pad.stats.missed")}: ${money(own("tie"))}`}</p>}
    </div>
  );
}
