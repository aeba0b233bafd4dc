import { IconButton } from "../ui/Icon";
import { t } from "../words";
import { linkInto, noteVisit, visits } from "./rooms";

const WEEK_MS = 7 * 24 * 3600_000;

/** Those with a game whose end this device has not seen. */
export const openVisits = () =>
  Object.entries(visits.value).filter(
    ([, { table, at = 0 }]) => table && at > Date.now() - WEEK_MS,
  );

export const Visits = () => (
  <>
    {openVisits().map(([room, { table, host }]) => (
      <div key={room} class="visit">
        <a class="button primary large" href={linkInto(room, `table/${table}`)}>
          {host ? t("visit.back", { who: host }) : t("visit.back.unnamed")}
        </a>
        <IconButton
          icon="close"
          label={t("start.leave")}
          onClick={() => noteVisit(room, { table: undefined })}
        />
      </div>
    ))}
  </>
);
