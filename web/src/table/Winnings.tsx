import { Die } from "../pieces/Die";
import { Token } from "../pieces/Token";
import type { Ending as Result, Taking } from "../protocol";
import { upTo } from "../ui/fields";
import { figure, t, thousands } from "../words";
import { useGame } from "./context";

const STEP = 10000;

/** One player's game in figures. */
export function Sheet({ seat, ending }: { seat: number; ending: Result }) {
  const { nameOf, paintOf } = useGame();
  return (
    <section class="card" data-paint={paintOf(seat)}>
      <h3>
        <Token paint={paintOf(seat)} />
        <bdi>{nameOf(seat)}</bdi>
      </h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="scrolls" tabIndex={0}>
        <Winnings seat={seat} ending={ending} />
      </div>
      {!useGame().board.options.solo && <Rolls counts={ending.rolls[seat]} />}
    </section>
  );
}

function Winnings({ seat, ending }: { seat: number; ending: Result }) {
  const { board } = useGame();
  const { tiles, bonus_cards } = board.options;
  const columns = [...upTo(board.casinos.length), ...(tiles.length || bonus_cards ? [null] : [])];
  const sum = (wanted: (taking: Taking) => boolean) =>
    ending.takings
      .filter((one) => one.seat === seat && wanted(one))
      .reduce((total, one) => total + one.amount, 0);
  const cell = (amount: number) => (amount ? figure(amount) : "·");
  const chips = board.chips[seat];
  return (
    <table class="winnings">
      <caption>{t("ending.winnings")}</caption>
      <thead>
        <tr>
          <th scope="col">{t("ending.round")}</th>
          {columns.map((casino) => (
            <th key={casino} scope="col" data-casino={casino}>
              {casino ? (
                <Die paint="ivory" face={casino} />
              ) : (
                t(bonus_cards ? "ending.bonus" : "ending.tiles")
              )}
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
