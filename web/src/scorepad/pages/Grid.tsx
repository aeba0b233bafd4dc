import { upTo } from "../../ui/fields";
import { figure, money, t, thousands } from "../../words";
import { type Entry, type Game, SLOT, sum, UNIT } from "../log";
import { boxOf } from "../rules/boxes";
import { worth } from "../rules/standings";
import { CasinoSign, casinoName, Named, Scroller } from "./parts";
import { roundsOf } from "./places";

/** One player's rounds by casinos. */
export function Grid({ game, seat }: { game: Game; seat: number }) {
  const { head } = game;
  const all = game.entries.filter((one) => one.kind !== "tie" && one.kind !== "chips");
  const total = (wanted: (one: Entry) => boolean, entries = all) =>
    sum(entries.filter((one) => one.seat === seat && wanted(one)).map(worth));
  const slot = head.slot || all.some((one) => one.casino === SLOT);
  const columns = [...upTo(slot ? SLOT : 6), ...(all.some((one) => !one.casino) ? [null] : [])];
  const others = all.some((one) => !one.casino && one.kind === "note")
    ? "note"
    : boxOf(head.edition).royale
      ? "award"
      : "bonus";
  const rounds = roundsOf(game).filter((round) => round || all.some((one) => !one.round));
  const chips = total((one) => one.kind === "chips", game.entries);
  const missed = sum(
    game.entries.map((one) => (one.kind === "tie" && one.seat === seat ? one.amount : 0)),
  );
  const player = head.players[seat];
  return (
    <div class="card">
      <h3>
        <Named {...player} />
      </h3>
      <Scroller label={player.name}>
        <table class="winnings">
          <caption>{t("ending.winnings")}</caption>
          <thead>
            <tr>
              <th scope="col">{t("ending.round")}</th>
              {columns.map((casino) => (
                <th key={casino} scope="col" data-casino={casino}>
                  {casino ? <CasinoSign casino={casino} /> : t(`pad.row.${others}`)}
                  {casino && <span class="unseen">{casinoName(casino)}</span>}
                </th>
              ))}
              <th scope="col">{t("ending.total")}</th>
            </tr>
          </thead>
          <tbody>
            {rounds.map((round) => (
              <tr key={round}>
                <th scope="row">{round ?? t("pad.row.note")}</th>
                {columns.map((casino) => {
                  const amount = total((one) => one.round === round && one.casino === casino);
                  return (
                    <td key={casino}>
                      <span data-value={casino && amount ? amount / UNIT : undefined}>
                        {amount ? String(figure(amount)).replace("-", "−") : "·"}
                      </span>
                    </td>
                  );
                })}
                <td>{thousands(total((one) => one.round === round))}</td>
              </tr>
            ))}
            {chips > 0 && (
              <tr>
                <th scope="row" colSpan={columns.length + 1}>
                  {t("result.chips", { count: chips / UNIT })}
                </th>
                <td>{thousands(chips)}</td>
              </tr>
            )}
          </tbody>
        </table>
      </Scroller>
      {missed > 0 && <p class="small">{`${t("pad.stats.missed")}: ${money(missed)}`}</p>}
    </div>
  );
}
