import { useState } from "preact/hooks";
import { go } from "../state";
import { useTable } from "../table/context";
import { Confirm, Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { Invite, shareIfNeeded } from "./Invite";
import { Roster } from "./Roster";

export function TvLink() {
  const { table } = useTable();
  return (
    <a class="button" href={`#/tv/${table.id}`}>
      <Icon name="tv" />
      {t("people.tv")}
    </a>
  );
}

export function PeopleDialog({ onClose }: { onClose: () => void }) {
  const { table, you, send } = useTable();
  const [leaving, setLeaving] = useState(false);
  const invite = () => shareIfNeeded().then(() => send({ type: "invite" }));
  return (
    <Dialog title={t("people.title")} onClose={onClose}>
      {table.shared && <Roster />}
      {table.code && <Invite path={`join/${table.code}`} code={table.code} />}
      {!table.code && you.host && (
        <>
          <p>{t("invite.about")}</p>
          <button type="button" class="primary" onClick={invite}>
            <Icon name="phone" />
            {t("invite.button")}
          </button>
        </>
      )}
      <TvLink />
      {table.shared && (
        <button type="button" class="quiet" onClick={() => setLeaving(true)}>
          {t("people.leave")}
        </button>
      )}
      {leaving && (
        <Confirm
          title={t("people.leave")}
          text={t("people.leave.text")}
          yes={t("people.leave.yes")}
          onAnswer={(yes) => (yes && send({ type: "leave" }) ? go("") : setLeaving(false))}
        />
      )}
    </Dialog>
  );
}

/** Asks the host about the first device that wants a seat. */
export function ClaimDialog() {
  const { table, you, send } = useTable();
  const claim = you.host ? you.claims[0] : undefined;
  const seat = table.seats.find((one) => one.paint === claim?.paint);
  if (!claim || !seat) return null;
  return (
    <Confirm
      key={claim.id}
      title={t("claim.title")}
      text={t("claim.text", { who: seat.name })}
      yes={t("claim.yes")}
      no={t("claim.no")}
      onAnswer={(yes) => send({ type: yes ? "approve" : "deny", claim: claim.id })}
    />
  );
}
