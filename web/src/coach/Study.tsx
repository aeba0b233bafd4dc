import { useState } from "preact/hooks";
import { api } from "../net/api";
import { linkTo, pathTo } from "../position/links";
import type { Reviewed } from "../protocol";
import { go, home, showError } from "../state";
import { Copy } from "../ui/Copy";
import { Dialog } from "../ui/Dialog";
import { t } from "../words";

type Props = Reviewed & { number: number; onClose: () => void };

/** What can be done with one moment of a replay. */
export function Study({ table, review, moments, number, onClose }: Props) {
  const [busy, setBusy] = useState(false);
  const moment = moments[number].draft;
  const seats = moment.seats.map((standing, n) => {
    const { name, paint } = table.seats[n];
    return { ...standing, name, paint };
  });
  const draft = { ...moment, seats };
  function playOn() {
    setBusy(true);
    api
      .playOn(table.id, review.decisions[number].step)
      .then(({ id }) => go(`table/${id}`), showError)
      .finally(() => setBusy(false));
  }
  return (
    <Dialog title={t("review.study")} onClose={onClose}>
      {home.value?.role !== "guest" && (
        <>
          <a class="button" href={`#/${pathTo(draft)}`}>
            {t("review.edit")}
          </a>
          <button type="button" disabled={busy} onClick={playOn}>
            {t("review.play_on")}
          </button>
        </>
      )}
      <h3>{t("position.link")}</h3>
      <Copy text={linkTo(draft)} label={t("position.link")} />
    </Dialog>
  );
}
