import { useEffect, useRef, useState } from "preact/hooks";
import { sound } from "../audio/sound";
import { sayAloud } from "../audio/speech";
import { useGame } from "../board/context";
import { stillness } from "../board/flights";
import { highlights } from "../board/highlights";
import { Player } from "../board/Player";
import { tempoOf } from "../board/pace";
import { soloSums } from "../boulevard/Goal";
import { NewBest } from "../boulevard/NewBest";
import { seatName } from "../describe";
import { reviewLater } from "../hints/background";
import { StopResult } from "../hints/Stop";
import { useSummary } from "../hints/summary";
import { NextGameButtons } from "../people/NextGame";
import { Tally } from "../people/Tally";
import { COIN, Coins, Fate } from "../pieces/Coins";
import type { Ending as Result, Rival } from "../protocol";
import { tellVerdict } from "../reference/verdict";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { money, t } from "../words";
import { Confetti } from "./Confetti";
import { EndingDetails, ReviewLink } from "./EndingDetails";
import { usePraise } from "./Voice";

const COUNT_MS = 3200;

/** The sum that the count has reached. Each player's total stops when it runs out. */
function useCount(most: number, ms: number): [number, () => void] {
  const [reached, setReached] = useState(ms ? 0 : most);
  useEffect(() => {
    if (reached >= most) return ms ? sound("win") : undefined;
    const timer = setTimeout(() => setReached(reached + COIN), (ms * COIN) / most);
    return () => clearTimeout(timer);
  }, [reached, most, ms]);
  return [reached, () => setReached(most)];
}

export function Ending({ ending }: { ending: Result }) {
  const { table, board, frame, screen, kids, nameOf, paintOf } = useGame();
  const rows: Rival[] = [
    ...board.money.map((sum, colour) => ({ colour, money: sum, notes: board.notes[colour] })),
    ...board.rivals,
  ];
  const most = Math.max(...rows.map((row) => row.money));
  const [ms] = useState(stillness.matches || frame.update.fresh ? 0 : COUNT_MS * tempoOf(table));
  const [reached, skip] = useCount(most, ms);
  const counted = reached >= most;

  const withChips = board.options.tie_break !== "notes";
  const spare = ({ colour, notes }: Rival) =>
    notes + (withChips && typeof colour === "number" ? board.chips[colour] : 0);
  const gaveUp = ({ colour }: Rival) => Number(colour === ending.resigned);
  const behind = (a: Rival, b: Rival) =>
    gaveUp(a) - gaveUp(b) || b.money - a.money || spare(b) - spare(a);
  const placeOf = (row: Rival) => 1 + rows.filter((other) => behind(row, other) > 0).length;
  if (counted) rows.sort(behind);
  // Against the rivals' sum, the richest can lose, and then the rivals win as one.
  const together = board.options.solo && board.options.beat === "together";
  const outdone = together && !ending.winners.length;
  const winners = outdone ? board.rivals : rows.filter((row) => placeOf(row) === 1);
  const verdict =
    together && ending.resigned === null
      ? tellVerdict(
          board.money[0],
          board.rivals.map((row) => row.money),
        )
      : "";
  const headline = t(
    !ending.winners.length
      ? outdone
        ? "solo.lost"
        : "result.beaten"
      : winners.length > 1
        ? "result.shared"
        : "result.winner",
    { who: winners.map((row) => nameOf(row.colour)) },
  );
  const praise = usePraise();
  const summary = useSummary(counted && !kids && !screen);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (counted && !document.querySelector("dialog[open]")) heading.current?.focus();
    if (counted && kids)
      sayAloud([headline, verdict, praise, t("speak.again")].filter(Boolean).join(" "));
  }, [counted]);
  useEffect(() => {
    const peoplePlayed = table.seats.some((seat) => !seat.bot);
    if (peoplePlayed && !kids && !screen && !frame.update.fresh) reviewLater(table.id);
  }, []);
  const brokeTie = !together && rows.filter((row) => row.money === most).length > winners.length;
  const stoodInFor = table.seats.filter((seat) => seat.mostly_bot).map((seat) => seat.name);
  const lines = highlights(frame.log, table.seats.length);
  return (
    <main class="ending">
      {counted && ending.winners.length > 0 && <Confetti />}
      <section class={classes("podium", { counted })}>
        <div
          class="champions"
          aria-hidden="true"
          style={{ "--count": (counted ? winners : rows).length }}
        >
          {(counted ? winners : rows).map(({ colour }) => (
            <span key={`${colour}${counted}`}>
              {counted && <Fate fate="leads" />}
              <Player colour={colour} mood={counted ? "proud" : "eager"} />
            </span>
          ))}
        </div>
        <h2 ref={heading} tabIndex={-1}>
          {counted ? headline : t("ending.counting")}
        </h2>
        {counted && verdict && <p class="solo-why">{verdict}</p>}
        {counted && ending.resigned !== null && (
          <p>{t("event.resigned", { who: nameOf(ending.resigned) })}</p>
        )}
        {counted && table.stop && <StopResult summary={summary} />}
        {counted && board.options.solo && ending.resigned === null && <NewBest table={table.id} />}
        <div class="buttons">
          {!counted && (
            <button type="button" class="large" onClick={skip}>
              {t("tray.skip")}
            </button>
          )}
          {counted && !table.daily && !table.stop && <NextGameButtons />}
          {counted && table.daily && (
            <a class="button primary large" href="#/daily">
              {t("daily.score")}
            </a>
          )}
          {counted && !screen && !kids && <ReviewLink />}
          {counted && board.options.solo && !table.stop && !screen && !kids && (
            <a class="button" href="#/new/solo">
              {t("solo.levels")}
            </a>
          )}
        </div>
        <ol>
          {rows.map((row) => {
            const { colour } = row;
            const sum = Math.min(reached, row.money);
            const won = counted && !outdone && winners.includes(row);
            const seat = typeof colour === "number" ? colour : null;
            return (
              <li
                key={colour}
                data-paint={paintOf(colour)}
                class={won ? "won" : undefined}
                style={{ "--share": most ? sum / most : 0 }}
              >
                <span class="place">{won ? <Icon name="crown" /> : counted && placeOf(row)}</span>
                <Player colour={colour} mood={won ? "proud" : counted ? "happy" : "calm"} />
                <span class="finisher">
                  <bdi>{seat === null ? nameOf(colour) : seatName(table.seats[seat])}</bdi>
                  <span class="small">
                    {[
                      seat !== null &&
                        summary?.accuracies &&
                        t("accuracy.is", { score: summary.accuracies[seat] }),
                      seat !== null && ending.resigned === null && lines[seat],
                      brokeTie && t("result.notes", { count: row.notes }),
                    ]
                      .filter(Boolean)
                      .join(" · ")}
                  </span>
                </span>
                <b>{money(sum)}</b>
                {kids && <Coins amount={sum} />}
              </li>
            );
          })}
        </ol>
        {counted && together && (
          <p class={classes("together", { won: outdone })}>
            {outdone && <Icon name="crown" />}
            <span>{t("solo.together")}</span>
            <b>{money(soloSums(board).toBeat)}</b>
          </p>
        )}
        {counted && brokeTie && <p>{t(`ending.tie.${board.options.tie_break}`)}</p>}
        {counted && ending.assisted && !kids && <p class="small">{t("result.assisted")}</p>}
        {counted && stoodInFor.length > 0 && (
          <p class="small">{t("mostly_bot", { who: stoodInFor })}</p>
        )}
      </section>
      {counted && table.shared && table.tally.some((score) => score.games > 1) && <Tally />}
      {counted && <EndingDetails ending={ending} />}
    </main>
  );
}
