import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Die } from "../pieces/Die";
import { Token } from "../pieces/Token";
import type { Ending as Result, Taking } from "../protocol";
import { sound } from "../sound";
import { go } from "../state";
import { upTo } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { money, t, thousands } from "../words";
import { takesPart, useGame } from "./context";
import { TEMPO } from "./director";
import { stillness } from "./flights";
import { Fairness, RecordLink } from "./Settings";

const STEP = 10000;
const COUNT_MS = 3200;

/** The sum that the count has reached. Each player's total stops when it runs out. */
function useCount(most: number, ms: number): [number, () => void] {
  const [reached, setReached] = useState(ms ? 0 : most);
  useEffect(() => {
    if (reached >= most) return ms ? sound("win") : undefined;
    const timer = setTimeout(() => setReached(reached + STEP), (ms * STEP) / most);
    return () => clearTimeout(timer);
  }, [reached, most, ms]);
  return [reached, () => setReached(most)];
}

export function Ending({ ending }: { ending: Result }) {
  const { table, board, you, frame, send, screen, nameOf, paintOf } = useGame();
  const { winners } = ending;
  const most = Math.max(...board.money);
  const [ms] = useState(
    stillness.matches || frame.update.fresh ? 0 : COUNT_MS * TEMPO[table.speed],
  );
  const [reached, skip] = useCount(most, ms);
  const counted = reached >= most;
  const rematch = table.rematch && `${screen ? "tv" : "table"}/${table.rematch}`;
  // A rematch takes along those who have seen the result. Anyone later gets a button.
  const sawResult = useRef(false);
  useLayoutEffect(() => {
    if (rematch && sawResult.current) go(rematch);
    sawResult.current = counted && !rematch;
  }, [rematch, counted]);
  const seats = table.seats.map((_, seat) => seat);
  const spare = (seat: number) =>
    board.notes[seat] + (board.options.tie_break === "notes" ? 0 : board.chips[seat]);
  const behind = (a: number, b: number) => board.money[b] - board.money[a] || spare(b) - spare(a);
  if (counted) seats.sort(behind);
  const headline = t(winners.length > 1 ? "result.shared" : "result.winner", {
    who: winners.map(nameOf),
  });
  const brokeTie = board.money.filter((sum) => sum === most).length > winners.length;
  return (
    <main class="ending">
      <section class={`podium ${counted ? "counted" : ""}`}>
        <h2 aria-live="polite">{counted ? headline : t("ending.counting")}</h2>
        <ol>
          {seats.map((seat) => {
            const sum = Math.min(reached, board.money[seat]);
            const won = counted && winners.includes(seat);
            return (
              <li
                key={seat}
                data-paint={paintOf(seat)}
                class={won ? "won" : undefined}
                style={{ "--share": most ? sum / most : 0 }}
              >
                <span class="place">
                  {won ? (
                    <Icon name="crown" />
                  ) : (
                    counted && 1 + seats.filter((other) => behind(seat, other) > 0).length
                  )}
                </span>
                <Token paint={paintOf(seat)} />
                <bdi>{nameOf(seat)}</bdi>
                <span class="small">{t("result.notes", { count: board.notes[seat] })}</span>
                <b>{money(sum)}</b>
              </li>
            );
          })}
        </ol>
        {counted && brokeTie && <p>{t(`ending.tie.${board.options.tie_break}`)}</p>}
        {counted && ending.assisted && <p class="small">{t("result.assisted")}</p>}
        <div class="buttons">
          {!counted && (
            <button type="button" onClick={skip}>
              {t("tray.skip")}
            </button>
          )}
          {counted && !screen && <RecordLink />}
          {counted && table.rematch && (
            <a class="button primary" href={`#/${rematch}`}>
              {t("ending.to_rematch")}
            </a>
          )}
          {counted && !table.rematch && takesPart(you) && (
            <button type="button" class="primary" onClick={() => send({ type: "rematch" })}>
              <Icon name="again" />
              {t("ending.rematch")}
            </button>
          )}
        </div>
      </section>
      {counted && (
        <>
          <div class="sheets">
            {seats.map((seat) => (
              <section key={seat} class="card" data-paint={paintOf(seat)}>
                <h3>
                  <Token paint={paintOf(seat)} />
                  <bdi>{nameOf(seat)}</bdi>
                </h3>
                <Winnings seat={seat} ending={ending} />
                <Rolls counts={ending.rolls[seat]} />
              </section>
            ))}
          </div>
          <Fairness />
        </>
      )}
    </main>
  );
}

function Winnings({ seat, ending }: { seat: number; ending: Result }) {
  const { board } = useGame();
  const columns = [...upTo(board.casinos.length), ...(board.options.tiles.length ? [null] : [])];
  const sum = (wanted: (taking: Taking) => boolean) =>
    ending.takings
      .filter((one) => one.seat === seat && wanted(one))
      .reduce((total, one) => total + one.amount, 0);
  const cell = (amount: number) => (amount ? amount / 1000 : "·");
  const chips = board.chips[seat];
  return (
    <table class="winnings">
      <caption>{t("ending.winnings")}</caption>
      <thead>
        <tr>
          <th scope="col">{t("ending.round")}</th>
          {columns.map((casino) => (
            <th key={casino} scope="col" data-casino={casino}>
              {casino ? <Die paint="ivory" face={casino} /> : t("ending.tiles")}
              {casino && <span class="unseen">{t("ending.casino", { casino })}</span>}
            </th>
          ))}
          <th scope="col">{t("ending.total")}</th>
        </tr>
      </thead>
      <tbody>
        {upTo(board.round).map((round) => (
          <tr key={round}>
            <th scope="row">{round}</th>
            {columns.map((casino) => {
              const amount = sum((one) => one.round === round && one.casino === casino);
              return (
                <td key={casino}>
                  <span data-value={casino && amount ? amount / STEP : undefined}>
                    {cell(amount)}
                  </span>
                </td>
              );
            })}
            <td>{thousands(sum((one) => one.round === round))}</td>
          </tr>
        ))}
        {chips > 0 && (
          <tr>
            <th scope="row" colSpan={columns.length + 1}>
              {t("result.chips", { count: chips })}
            </th>
            <td>{thousands(chips * STEP)}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

/** How often each number came up, against the sixth of all dice that is expected. */
function Rolls({ counts }: { counts: number[] }) {
  const expected = counts.reduce((sum, count) => sum + count) / 6;
  const top = Math.max(...counts, 1);
  return (
    <figure class="rolls">
      <figcaption>{t("ending.rolls", { expected: expected.toFixed(1) })}</figcaption>
      <ul style={{ "--expected": expected / top }}>
        {counts.map((count, n) => (
          <li key={n} style={{ "--share": count / top }}>
            <span class="bar" />
            <span role="img" aria-label={t("roll.group", { count, face: n + 1 })}>
              <Die paint="white" face={n + 1} />
              {count}
            </span>
          </li>
        ))}
      </ul>
    </figure>
  );
}
