import { Token } from "../pieces/Token";
import type { Reviewed } from "../protocol";
import { plain, t } from "../words";

const DASHES = ["none", "9 4", "2 5", "12 4 2 4"];

/** Everyone's winning chances through the game. A tap opens the replay there. */
export function Chart({
  table,
  review,
  onJump,
}: Reviewed & { onJump: (decision: number) => void }) {
  const { decisions, accounts, turning_points } = review;
  const count = decisions.length + 1;
  const across = (decision: number) => (100 * (decision + 1)) / count;
  const lineOf = (seat: number) => [
    accounts[seat].start,
    ...decisions.map((decision) => decision.after[seat]),
    accounts[seat].result,
  ];
  const openings = decisions.flatMap((decision, n) =>
    decision.round === decisions[n - 1]?.round ? [] : [n],
  );
  // Flags that would cover each other stand aside.
  const near = (n: number, other: number) =>
    Number(
      !!turning_points[n] &&
        !!turning_points[other] &&
        Math.abs(across(turning_points[n].decision) - across(turning_points[other].decision)) < 8,
    );
  const crowding = (n: number) =>
    0.75 * (near(n, n - 1) - near(n, n + 1)) * (1 + Number(near(1, 0) && near(1, 2)));
  const jump = (event: MouseEvent) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const decision = Math.round(((event.clientX - left) / width) * count) - 1;
    onJump(Math.max(0, Math.min(decisions.length - 1, decision)));
  };
  return (
    <figure class="chances">
      <div class="plot">
        {[100, 50, 0].map((level) => (
          <span key={level} class="level" style={{ bottom: `${level}%` }} aria-hidden="true">
            {level}%
          </span>
        ))}
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the lists below lead to the same replay */}
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={t("review.chart")}
          onClick={jump}
        >
          <path
            class="grid"
            d={`M0 0h100M0 50h100M0 100h100${openings.map((n) => `M${across(n - 1)} 0v100`).join("")}`}
          />
          {table.seats.map(({ paint }, seat) => (
            <polyline
              key={paint}
              data-paint={paint}
              stroke-dasharray={DASHES[seat % DASHES.length]}
              points={lineOf(seat)
                .map((chance, n) => `${across(n - 1)},${100 - 100 * chance}`)
                .join(" ")}
            />
          ))}
        </svg>
        {openings.map((n) => (
          <span key={n} class="round-mark" style={{ left: `${across(n - 1)}%` }} aria-hidden="true">
            {openings.length > 4
              ? decisions[n].round
              : t("review.round", { round: decisions[n].round })}
          </span>
        ))}
        {table.seats.flatMap(({ paint }, seat) =>
          openings.map((start, round) => {
            // Each line wears its player's shape, at a different place so that they do not pile up.
            const length = (openings[round + 1] ?? decisions.length) - start;
            const n = start + Math.floor((length * (seat + 0.5)) / table.seats.length);
            return (
              <span
                key={`${paint}${n}`}
                class="on-line"
                style={{ left: `${across(n)}%`, bottom: `${100 * decisions[n].after[seat]}%` }}
              >
                <Token paint={paint} />
              </span>
            );
          }),
        )}
        {turning_points.map(({ decision }, n) => (
          <span
            key={n}
            class="flag"
            style={{ left: `calc(${across(decision)}% + ${crowding(n)}em)` }}
            aria-hidden="true"
          >
            {n + 1}
          </span>
        ))}
      </div>
      <figcaption class="names">
        {table.seats.map(({ paint, name }) => (
          <span key={paint}>
            <Token paint={paint} /> <bdi>{plain(name)}</bdi>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
