import { Refusal } from "../net/http";
import { t } from "../words";
import { Reload } from "./Reload";

/** Why a request failed, with the button for it if a reload mends it. */
export const Problem = ({ why }: { why: Error }) => (
  <div class="stack">
    <p class="problem">{why.message}</p>
    {why instanceof Refusal && why.code === "outdated" && <Reload label={t("reload")} />}
  </div>
);
