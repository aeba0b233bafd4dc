import { render } from "preact";
import { server, service } from "../household/host";
import { stored } from "../stored";
import { Copy } from "../ui/Copy";
import { inRealBrowser } from "../ui/inApp";
import { t } from "../words";

/** A reload during that evening's game does not ask again. */
const STAY_MS = 12 * 3600_000;
const stayed = stored("stayed-in-app", 0);

/** It comes before any page, since opening an invitation may use it up. Ends if they stay. */
export async function offerRealBrowser(): Promise<void> {
  if (location.protocol === "file:" || Date.now() - stayed.value < STAY_MS) return;
  await new Promise<void>((done) => {
    const stay = () => {
      stayed.value = Date.now();
      done();
    };
    render(<Offer onStay={stay} />, document.body);
  });
}

const Offer = ({ onStay }: { onStay(): void }) => (
  <main class="offer">
    <h1>{t("in_app.title")}</h1>
    <p>{t(server ? "in_app.why.server" : "in_app.why")}</p>
    <a class="button primary large" href={inRealBrowser(location.href)}>
      {t("in_app.open")}
    </a>
    <p class="small">{t("in_app.by_hand")}</p>
    <Copy text={location.href} label={t("in_app.address")} />
    <div class="buttons">
      <button type="button" class="quiet" onClick={onStay}>
        {t("in_app.stay")}
      </button>
      <a class="button quiet" href={service ? `${service}#/move` : "#/history"} onClick={onStay}>
        {t("in_app.bring")}
      </a>
    </div>
  </main>
);
