import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Avatar } from "../../faces/Face";
import { personOf } from "../../household/people";
import { Token } from "../../pieces/Token";
import { tellVerdict } from "../../reference/verdict";
import { go } from "../../state";
import { Icon } from "../../ui/Icon";
import { UNIT } from "../../unit";
import { day, money, t } from "../../words";
import { nameOf, tellCount, tellResult } from "../describe";
import { OnlyCopy } from "../files/BackUp";
import { Exports, ResultCard } from "../files/Exports";
import { firstHead, playerOf } from "../log";
import { Glyph } from "../parts";
import { doubtsOf } from "../rules/doubts";
import { standings } from "../rules/standings";
import { DateField } from "../sheet/DateField";
import { DoubtCard } from "../sheet/DoubtCard";
import type { Open } from "../sheet/open";
import { start } from "../storage/localLogs";
import { bgStatsLink } from "./bgStats";
import { Grid } from "./Grid";
import { RunningTotals } from "./RunningTotals";

const COUNT_MS = 2400;
const TICK_MS = 60;

/** The sum that the count has reached. Each player's total stops when it runs out. */
function useCount(most: number, slowly: boolean): [number, () => void] {
  const still = !slowly || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [share, setShare] = useState(still ? 1 : 0);
  useEffect(() => {
    const timer = share < 1 ? setTimeout(() => setShare(share + TICK_MS / COUNT_MS), TICK_MS) : 0;
    return () => clearTimeout(timer);
  }, [share]);
  return [share < 1 ? Math.floor((most * share) / UNIT) * UNIT : Infinity, () => setShare(1)];
}

interface Props extends Open {
  top: ComponentChildren;
  /** The game ended while this page was watching, so the money is counted up. */
  fresh: boolean;
}

export function Result({ log, game, writable, top, fresh }: Props) {
  const { head } = game;
  const ranked = standings(game);
  const most = Math.max(...ranked.map((standing) => standing.money));
  const [reached, skip] = useCount(most, fresh);
  const [sharing, setSharing] = useState(false);
  const counted = reached === Infinity;
  const empty = !head.on_screen && ranked.every((standing) => !standing.money);
  const winners = ranked.filter((standing) => standing.place === 1);
  const together = head.tie_break === "together";
  const headline = empty ? t("pad.empty") : tellResult(head, ranked);
  const brokeTie =
    !together && ranked.filter((standing) => standing.money === most).length > winners.length;
  const seated = head.players.flatMap(({ seat }) =>
    ranked.filter((standing) => standing.seat === seat),
  );
  const again = () => {
    const played = Math.floor(Date.now() / 1000);
    go(`log/${start({ ...firstHead(head), finished: false, whole_fines: false, played })}`);
  };
  const [doubt] = doubtsOf(game);
  if (doubt) {
    return (
      <main class="page narrow">
        {top}
        <section class="card stack pad-doubt" role="alert">
          <h2>{t("pad.doubt")}</h2>
          <p>{t("pad.doubt.about")}</p>
          <DoubtCard {...{ log, game, writable, doubt }} />
          <a class="button quiet" href={`#/log/${log.id}/sheet`}>
            {t("step.to_sheet")}
          </a>
        </section>
      </main>
    );
  }
  return (
    <main class="page pad-result">
      {top}
      <section class={`podium ${counted ? "counted" : ""}`}>
        <h2 aria-live="polite">{counted ? headline : t("ending.counting")}</h2>
        {counted && together && !empty && (
          <p class="solo-why">
            {tellVerdict(
              seated[0].money,
              seated.slice(1).map((standing) => standing.money),
            )}
          </p>
        )}
        <ol>
          {(counted ? ranked : seated).map((standing) => {
            const [total, won] = [
              Math.min(reached, standing.money),
              counted && !empty && standing.place === 1,
            ];
            const { paint } = playerOf(head, standing.seat);
            const person =
              log.role === "own" && personOf(playerOf(head, standing.seat), head.played);
            const share = most > 0 ? Math.max(0, total) / most : 0;
            return (
              <li
                key={standing.seat}
                data-paint={paint}
                class={won ? "won" : undefined}
                style={{ "--share": share }}
              >
                <span class="place">{won ? <Icon name="crown" /> : counted && standing.place}</span>
                {person ? (
                  <Avatar character={person.character} paint={paint} />
                ) : (
                  <Token paint={paint} />
                )}
                <span class="pad-placed">
                  <bdi>{nameOf(head, standing.seat)}</bdi>
                  <span class="small">{tellCount(standing, head.tie_break)}</span>
                </span>
                <b>{money(total)}</b>
              </li>
            );
          })}
        </ol>
        {counted && brokeTie && <p>{t(`ending.tie.${head.tie_break}`)}</p>}
        {counted ? (
          <div class="buttons">
            <button type="button" onClick={() => setSharing(true)}>
              <Glyph name="picture" />
              {t("pad.card")}
            </button>
            {writable && (
              <a class="button" href={`#/log/${log.id}/sheet`}>
                <Glyph name="pen" />
                {t("pad.correct")}
              </a>
            )}
            {writable && (
              <button type="button" class="primary" onClick={again}>
                <Icon name="again" />
                {t("pad.again")}
              </button>
            )}
          </div>
        ) : (
          <div class="buttons">
            <button type="button" onClick={skip}>
              {t("tray.skip")}
            </button>
          </div>
        )}
      </section>
      {counted && (
        <>
          <OnlyCopy />
          <RunningTotals game={game} />
          <div class="sheets pad-wide">
            {ranked.map(({ seat }) => (
              <Grid key={seat} game={game} seat={seat} />
            ))}
          </div>
          <div class="pad-more">
            <Exports id={log.id} game={game} />
            {!empty && (
              <a class="button" href={bgStatsLink(log.id, game)} target="_blank" rel="noreferrer">
                <Glyph name="open" />
                {t("pad.bg_stats")}
              </a>
            )}
            {writable ? (
              <DateField id={log.id} played={head.played} />
            ) : (
              <p class="small">{day(head.played)}</p>
            )}
          </div>
        </>
      )}
      {sharing && <ResultCard game={game} words={headline} onClose={() => setSharing(false)} />}
    </main>
  );
}
