import { points } from "../hints/describe";
import { day, t } from "../words";
import type { Game } from "./progress";

export type Part = "placing" | "chips" | "tiles" | "luck";

const MOST_BARS = 20;
/** With more bars than this, only the last has room for its value. */
const MOST_VALUES = 6;

export const meanOf = (games: Game[], parts: readonly Part[]): number =>
  games.reduce((sum, game) => parts.reduce((more, part) => more + game[part], sum), 0) /
  games.length;

/** A bar for each game, oldest first, or for each run of games once there are many. */
export function Trend({ games, parts }: { games: Game[]; parts: readonly Part[] }) {
  const size = Math.ceil(games.length / MOST_BARS);
  const runs = Array.from({ length: Math.ceil(games.length / size) }, (_, n) =>
    games.slice(n * size, (n + 1) * size),
  ).reverse();
  const most = Math.max(0.01, ...runs.map((run) => Math.abs(meanOf(run, parts))));
  const signed = parts.includes("luck");
  const spell = (change: number) => points(change).replace(signed ? "" : "+", "");
  const [latest] = runs.slice(-1);
  const labelOf = (run: Game[]) =>
    t("progress.bar", {
      count: run.length,
      day: day(run[run.length - 1].played),
      points: spell(meanOf(run, parts)),
    });
  return (
    <figure class={signed ? "trend signed" : "trend"}>
      <ol>
        {runs.map((run) => {
          const label = labelOf(run);
          return (
            <li key={run[0].table} title={label}>
              <span class="unseen">{label}</span>
              {(run === latest || runs.length <= MOST_VALUES) && (
                <b aria-hidden="true">{spell(meanOf(run, parts))}</b>
              )}
              {parts.map((part) => (
                <span
                  key={part}
                  data-part={part}
                  style={{ "--share": meanOf(run, [part]) / most }}
                />
              ))}
            </li>
          );
        })}
      </ol>
      <figcaption class="spread small" aria-hidden="true">
        {[...new Set([games[games.length - 1], games[0]].map((game) => day(game.played)))].map(
          (text) => (
            <span key={text}>{text}</span>
          ),
        )}
      </figcaption>
    </figure>
  );
}
