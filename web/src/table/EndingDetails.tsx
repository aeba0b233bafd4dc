import { useState } from "preact/hooks";
import { useGame } from "../board/context";
import { Fairness, RecordLink } from "../board/Settings";
import type { Ending } from "../protocol";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { LogDialog } from "./Log";
import { Sheet } from "./Winnings";

export const ReviewLink = () => (
  <a class="button" href={`#/review/${useGame().table.id}`}>
    <Icon name="chart" />
    {t("review.title")}
  </a>
);

/** What few people want of a finished game. */
export function EndingDetails({ ending }: { ending: Ending }) {
  const { table, screen, kids } = useGame();
  const [reading, setReading] = useState(false);
  return (
    <details class="ending-details">
      <summary>{t("ending.details")}</summary>
      <div class="stack">
        <div class="buttons">
          {!screen && <RecordLink />}
          <button type="button" onClick={() => setReading(true)}>
            <Icon name="log" />
            {t("log.title")}
          </button>
          {!screen && kids && <ReviewLink />}
        </div>
        <div class="sheets">
          {table.seats.map(({ paint }, seat) => (
            <Sheet key={paint} seat={seat} ending={ending} />
          ))}
        </div>
        <Fairness />
      </div>
      {reading && <LogDialog onClose={() => setReading(false)} />}
    </details>
  );
}
