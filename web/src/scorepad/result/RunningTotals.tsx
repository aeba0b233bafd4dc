import { Token } from "../../pieces/Token";
import { upTo } from "../../ui/fields";
import { t, thousands } from "../../words";
import { type Game, sum } from "../log";
import { Named } from "../parts";
import { worth } from "../rules/standings";
import { roundsOf } from "../sheet/places";

const DASHES = ["", "10 5", "2 6", "14 5 2 5"];
const GRID_LINES = 4;

/** A round step of which four reach the top. */
function stepFor(top: number): number {
  for (let size = 10_000; ; size *= 10) {
    const step = [1, 2, 3, 5].map((n) => n * size).find((step) => step * GRID_LINES >= top);
    if (step) return step;
  }
}

/** Lines are drawn in SVG and words in HTML, so that the words grow with the reader's text size. */
export function RunningTotals({ game }: { game: Game }) {
  const { head, entries } = game;
  const rounds = roundsOf(game).filter((round) => round || entries.some((entry) => !entry.round));
  const lines = head.players.map((player) => {
    const own = entries.filter((entry) => entry.seat === player.seat);
    const after = (round: number | null) =>
      sum(own.filter((entry) => !round || (entry.round && entry.round <= round)).map(worth));
    return { ...player, totals: [0, ...rounds.map(after)] };
  });
  const all = lines.flatMap((line) => line.totals);
  const step = stepFor(Math.max(...all) - Math.min(...all));
  const [low, high] = [
    Math.floor(Math.min(...all) / step),
    Math.max(1, Math.ceil(Math.max(...all) / step)),
  ];
  const x = (n: number) => (100 * n) / rounds.length;
  const y = (amount: number) => (100 * (high - amount / step)) / (high - low);
  const words = lines.map(({ name, totals }) =>
    t("pad.chart.line", { who: name, totals: totals.slice(1) }),
  );
  return (
    <figure class="card stack pad-chart">
      <figcaption>
        <h2>{t("pad.chart")}</h2>
      </figcaption>
      <div class="pad-plot" role="img" aria-label={words.join(" ")}>
        {upTo(high - low + 1).map((n) => (
          <span key={n} class="pad-level" style={{ top: `${y((low + n - 1) * step)}%` }}>
            <span>{thousands((low + n - 1) * step)}</span>
          </span>
        ))}
        {rounds.map((round, n) => (
          <span key={round} class="pad-step" style={{ left: `${x(n + 1)}%` }}>
            {round ?? t("pad.chart.end")}
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {lines.map(({ paint, totals }, seat) => (
            <polyline
              key={seat}
              data-paint={paint}
              stroke-dasharray={DASHES[seat % DASHES.length]}
              points={totals.map((total, n) => `${x(n)},${y(total)}`).join(" ")}
            />
          ))}
        </svg>
        {lines.flatMap(({ paint, totals }, seat) =>
          totals.slice(1).map((total, n) => {
            // Players who are level stand side by side, so that no shape hides another.
            const level = lines.slice(0, seat).filter((other) => other.totals[n + 1] === total);
            const style = { left: `${x(n + 1)}%`, top: `${y(total)}%`, "--aside": level.length };
            return (
              <span key={`${seat}/${n}`} class="pad-point" style={style}>
                <Token paint={paint} />
              </span>
            );
          }),
        )}
      </div>
      <p class="names">
        {lines.map((line) => (
          <Named key={line.name} {...line} />
        ))}
      </p>
    </figure>
  );
}
