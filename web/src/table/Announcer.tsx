// The game for the ear: a log for screen readers, and a voice for children.
import { useRef } from "preact/hooks";
import { useGame } from "../board/context";
import { describeEvent } from "../describe";
import { t } from "../words";
import { Voice } from "./Voice";

const KEPT_LINES = 60;

export function Announcer() {
  const { table, frame, kids, guide } = useGame();
  const { log, update } = frame;
  // What had happened before the page came, or before an undo, is no news.
  const known = useRef(log.length);
  if (update.fresh && log === update.events) known.current = log.length;
  const from = Math.max(known.current, log.length - KEPT_LINES);
  return (
    <div class="unseen announcer" role="log" aria-label={t("log.title")}>
      {frame.undone && !guide && <p key={`undo${table.at}`}>{t("undo.done")}</p>}
      {log.slice(from).map((event, n) => (
        <p key={from + n}>{event.kind !== "payout" && describeEvent(event, table.seats)}</p>
      ))}
      {table.seats.map(
        ({ paint, name, hints }) =>
          hints > 0 && <p key={paint + hints}>{t("hint.used", { who: name, count: hints })}</p>,
      )}
      {kids && <Voice />}
    </div>
  );
}
