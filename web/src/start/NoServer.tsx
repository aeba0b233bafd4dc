import type { Refusal } from "../net/http";
import { ErrorPage } from "../ui/ErrorPage";
import { Icon } from "../ui/Icon";
import { Reload } from "../ui/Reload";
import { t } from "../words";

/** The app keeps asking, and opens by itself once the server answers. */
export const NoServer = ({ why }: { why: Refusal }) =>
  why.code === "unreachable" ? (
    <main class="page narrow">
      <h1 tabIndex={-1}>{t("offline.title")}</h1>
      <div class="card stack">
        <p role="status">{t("offline.text")}</p>
        <a class="button primary large" href="scorepad/">
          <Icon name="pad" />
          {t("start.scorepad")}
        </a>
      </div>
    </main>
  ) : (
    <ErrorPage why={why.message}>
      {why.code === "outdated" && <Reload label={t("reload")} />}
    </ErrorPage>
  );
