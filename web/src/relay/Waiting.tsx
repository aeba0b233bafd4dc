import { Face } from "../faces/Face";
import { PageTop } from "../ui/PageTop";
import { t } from "../words";

/** Until the host's phone answers. The page keeps asking, and opens by itself. */
export const Waiting = ({ why }: { why?: string }) => (
  <main class="page narrow">
    <PageTop title={t("start.join")} />
    <div class="card stack waiting-for-host">
      <Face character="rabbit" mood="calm" />
      <p role="status">{why ?? t("visit.connecting")}</p>
      <progress aria-label={t("visit.connecting")} />
    </div>
  </main>
);
