import { useEffect, useState } from "preact/hooks";
import { t } from "../words";
import { awaitedProgress } from "./connection";

/** A wait shorter than this is not worth a flash. */
const PATIENCE_MS = 400;

export function Loading() {
  const progress = awaitedProgress.value;
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(!!progress), progress ? PATIENCE_MS : 0);
    return () => clearTimeout(timer);
  }, [!progress]);
  if (!shown || !progress) return null;
  const [done, total] = [progress.done, progress.total].map((bytes) => (bytes / 1e6).toFixed(1));
  const downloading = progress.done < progress.total;
  return (
    <div class="loading">
      <p role="status">{t("pocket.loading")}</p>
      {/* One that moves would take time from the start that it waits for. */}
      {progress.total > 0 && (
        <progress aria-label={t("pocket.loading")} value={progress.done} max={progress.total} />
      )}
      {downloading && <p class="small">{t("pocket.downloading", { done, total })}</p>}
    </div>
  );
}
