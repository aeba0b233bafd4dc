import { PageTop } from "../ui/PageTop";
import { t } from "../words";

/** Until the host's phone answers. The page keeps asking, and opens by itself. */
export const Waiting = ({ why }: { why?: string }) => (
  <main class="page narrow">
    <PageTop title={t("start.join")} />
    <p class="card" role="status">
      {why ?? t("visit.connecting")}
    </p>
  </main>
);
