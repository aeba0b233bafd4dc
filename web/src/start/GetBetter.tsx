import { OpenRecord } from "../practice/OpenRecord";
import type { Home } from "../protocol";
import { PageTop } from "../ui/PageTop";
import { t } from "../words";
import { Door } from "./Door";

export const GetBetter = ({ home }: { home: Home }) => (
  <main class="page better">
    <PageTop title={t("start.practice")} />
    <nav class="doors" aria-label={t("start.learn")}>
      <h2>{t("start.learn")}</h2>
      <Door icon="dice" name="lesson.title" href="#/learn/basics/better" />
      <Door icon="crown" name="lesson.royale.title" href="#/learn/royale/better" />
      <Door icon="book" name="rules.title" href="#/rules" />
    </nav>
    {home.role !== "guest" && (
      <>
        <nav class="doors" aria-label={t("start.practise")}>
          <h2>{t("start.practise")}</h2>
          <Door icon="slot" name="tour.title" href="#/tour" />
          <Door icon="play" name="daily.title" href="#/daily" />
          <Door icon="again" name="puzzles.title" href="#/puzzles" />
        </nav>
        <nav class="doors" aria-label={t("start.study")}>
          <h2>{t("start.study")}</h2>
          <Door icon="chart" name="progress.title" href="#/progress" />
          <Door icon="bulb" name="position.title" href="#/ask" />
          <OpenRecord />
        </nav>
      </>
    )}
  </main>
);
