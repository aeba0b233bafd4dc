import { castOf } from "../faces/cast";
import { Face } from "../faces/Face";
import { botLabel } from "../faces/seats";
import { points } from "../hints/describe";
import { Icon } from "../ui/Icon";
import { PageTop } from "../ui/PageTop";
import { t } from "../words";
import { scoreOf } from "./daily";
import { PuzzlesCard, Reviewing, Whose } from "./parts";
import { type Game, gamesOfStudent, useProgress } from "./progress";
import { meanOf, type Part, Trend } from "./Trend";

const COSTS = ["placing", "chips", "tiles"] as const;
const LATELY = 10;

export function ProgressPage() {
  const loading = useProgress();
  const games = gamesOfStudent.value;
  return (
    <main class="page review progress">
      <PageTop title={t("progress.title")} />
      <Whose />
      <Reviewing {...loading} />
      {loading.loaded && !loading.waiting && !games.length && (
        <div class="card stack wide">
          <p>{t("progress.empty")}</p>
          <div class="buttons">
            <a class="button primary" href="#/new">
              {t("start.new")}
            </a>
          </div>
        </div>
      )}
      {games.length > 0 && (
        <>
          <Accuracy games={games} />
          <section class="card stack">
            <h2>{t("progress.cost")}</h2>
            <p class="small">{t("progress.cost.about")}</p>
            <Trend games={games} parts={COSTS} />
            <Costs games={games} />
          </section>
          <div class="stack">
            <PuzzlesCard />
            <section class="card stack">
              <h2>{t("review.luck")}</h2>
              <p class="small">{t("progress.luck.about")}</p>
              <Trend games={games} parts={["luck"]} />
            </section>
            <Bots games={games} />
          </div>
        </>
      )}
    </main>
  );
}

function Accuracy({ games }: { games: Game[] }) {
  const scores = games.flatMap((game) => game.accuracy ?? []);
  if (!scores.length) return null;
  const lately = scores.slice(0, LATELY);
  const figures = [
    [t("accuracy.last"), scores[0]],
    [t("progress.lately", { count: lately.length }), scoreOf(lately)],
    [t("accuracy.best"), Math.max(...scores)],
  ];
  return (
    <section class="card stack wide">
      <h2>{t("accuracy.title")}</h2>
      <p class="small">{t("accuracy.about")}</p>
      <dl class="figures">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt class="small">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Costs({ games }: { games: Game[] }) {
  const lately = Math.min(LATELY, Math.ceil(games.length / 2));
  const periods = [games.slice(lately), games.slice(0, lately)].filter((period) => period.length);
  const cells = (parts: readonly Part[]) =>
    periods.map((period, n) => <td key={n}>{points(meanOf(period, parts)).replace("+", "")}</td>);
  return (
    <table class="costs">
      <thead>
        <tr>
          <td />
          {periods.length > 1 && <th scope="col">{t("progress.before")}</th>}
          <th scope="col">{t("progress.lately", { count: lately })}</th>
        </tr>
      </thead>
      <tbody>
        {COSTS.map((part) => (
          <tr key={part}>
            <th scope="row">
              <span data-part={part} /> {t(`progress.${part}`)}
            </th>
            {cells([part])}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("progress.total")}</th>
          {cells(COSTS)}
        </tr>
      </tfoot>
    </table>
  );
}

function Bots({ games }: { games: Game[] }) {
  const kinds = [...new Set(games.flatMap((game) => Object.keys(game.bots)))];
  return (
    <section class="card stack">
      <h2>{t("progress.bots")}</h2>
      {!kinds.length && <p>{t("progress.bots.none")}</p>}
      <ul class="beaten">
        {kinds.map((bot) => {
          const met = games.filter((game) => bot in game.bots);
          const beaten = met.filter((game) => game.bots[bot]).length;
          return (
            <li key={bot}>
              <Face character={castOf([{ paint: "blue", bot }])[0]} mood="calm" />
              <b>{botLabel(bot)}</b>
              {beaten > 0 && <Icon name="crown" />}
              {t("progress.bots.score", { beaten, games: met.length })}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
