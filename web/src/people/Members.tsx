// The server's households, for its owner.
import { useEffect, useState } from "preact/hooks";
import { Invite } from "../invite/Invite";
import { api } from "../net/api";
import type { HouseholdCard } from "../protocol";
import { showError } from "../state";
import { Confirm, Dialog } from "../ui/Dialog";
import { day, t } from "../words";

const OWNER = 1;
const nameOf = ({ id, names }: HouseholdCard) =>
  t("members.name", { number: id, who: names.length ? names : t("household.no_games") });

export function MembersDialog({ onClose }: { onClose: () => void }) {
  const [key, setKey] = useState("");
  const [households, setHouseholds] = useState<HouseholdCard[]>([]);
  const [leaving, setLeaving] = useState<HouseholdCard>();
  useEffect(() => void api.households().then(setHouseholds, showError), []);
  const invite = () => api.inviteHousehold().then((made) => setKey(made.key), showError);
  return (
    <Dialog title={t("members.title")} onClose={onClose}>
      <p>{t("members.about")}</p>
      {key && <Invite path={`key/${key}`} />}
      <button type="button" class={key ? undefined : "primary"} onClick={invite}>
        {t(key ? "members.another" : "members.invite")}
      </button>
      <ul class="devices">
        {households
          .filter(({ id }) => id !== OWNER)
          .map((household) => (
            <li key={household.id}>
              <span>
                <bdi>{nameOf(household)}</bdi>
                <small>
                  {[
                    t(household.guest ? "members.guest" : "members.member"),
                    t("household.device.seen", { day: day(household.seen) }),
                  ].join(" · ")}
                </small>
              </span>
              <button type="button" onClick={() => setLeaving(household)}>
                {t("household.device.remove")}
              </button>
            </li>
          ))}
      </ul>
      {leaving && (
        <Confirm
          title={t("household.device.remove.title", { name: nameOf(leaving) })}
          text={t("members.remove.text", { count: leaving.games })}
          yes={t("household.device.remove")}
          onAnswer={(yes) => {
            if (yes) api.removeHousehold(leaving.id).then(setHouseholds, showError);
            setLeaving(undefined);
          }}
        />
      )}
    </Dialog>
  );
}
