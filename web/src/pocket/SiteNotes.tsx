import { useEffect } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { python } from "./connection";
import { askForLastingStorage, mayBeErased } from "./lasting";
import { offline } from "./updates";

/** Only an iPhone or iPad has it. There, the home screen's copy has a storage of its own. */
const { standalone } = navigator as { standalone?: boolean };

/** What the static site's start page must say: what does not work here, and what may be lost. */
export function SiteNotes({ hasGames }: { hasGames: boolean }) {
  useEffect(() => {
    if (hasGames) askForLastingStorage();
  }, [hasGames]);
  const state = python.value;
  if (state && state !== "started" && state.failed === "old_browser") {
    return (
      <p class="problem" role="alert">
        {t("error.old_browser")}
      </p>
    );
  }
  const move = <a href="#/move">{t("moving.title")}</a>;
  return (
    <>
      <Offline />
      {standalone === false ? (
        <p class="small">
          {t("pocket.home_screen")} {hasGames && move}
        </p>
      ) : standalone && !hasGames ? (
        <p class="small">
          {t("pocket.starts_empty")} {move}
        </p>
      ) : (
        hasGames &&
        mayBeErased.value && (
          <p class="small">
            {t("pocket.not_lasting")} <a href="scorepad/#/history">{t("pocket.back_up")}</a>
          </p>
        )
      )}
    </>
  );
}

function Offline() {
  const state = offline.value;
  const downloading = typeof state === "object" && state;
  return (
    <div class="offline small">
      {state === "ready" && <Icon name="tick" />}
      <span role="status">
        {state && t(`pocket.offline.${downloading ? "keeping" : (state as "ready" | "failed")}`)}
      </span>
      {downloading && (
        <progress aria-label={t("pocket.offline.keeping")} value={state.done} max={state.total} />
      )}
    </div>
  );
}
