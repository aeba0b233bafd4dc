// The server's households, for its owner.
import { useEffect, useState } from "preact/hooks";
import { Invite } from "../invite/Invite";
import { api } from "../net/api";
import type { HouseholdCard } from "../protocol";
import { showError } from "../state";
import { Dialog } from "../ui/Dialog";
import { day, t } from "../words";
import { Removable } from "./Removable";

const OWNER = 1;
const rowOf = ({ id, names, guest, seen, games }: HouseholdCard) => ({
  id,
  name: t("members.name", { number: id, who: names.length ? names : t("household.no_games") }),
  about: `${t(guest ? "members.guest" : "members.member")} · ${t("household.device.seen", { day: day(seen) })}`,
  warning: t("members.remove.text", { count: games }),
});

export function MembersDialog({ onClose }: { onClose: () => void }) {
  const [key, setKey] = useState("");
  const [households, setHouseholds] = useState<HouseholdCard[]>([]);
  useEffect(() => void api.households().then(setHouseholds, showError), []);
  const invite = () => api.inviteHousehold().then((made) => setKey(made.key), showError);
  return (
    <Dialog title={t("members.title")} onClose={onClose}>
      <p>{t("members.about")}</p>
      {key && <Invite path={`key/${key}`} />}
      <button type="button" class={key ? undefined : "primary"} onClick={invite}>
        {t(key ? "members.another" : "members.invite")}
      </button>
      <Removable
        rows={households.filter(({ id }) => id !== OWNER).map(rowOf)}
        onRemove={(id) => api.removeHousehold(id).then(setHouseholds, showError)}
      />
    </Dialog>
  );
}
