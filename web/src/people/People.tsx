import { useState } from "preact/hooks";
import { useTable } from "../board/context";
import { Invite } from "../invite/Invite";
import { NotifyButton } from "../invite/Notify";
import { shareIfNeeded } from "../invite/reach";
import { api } from "../net/api";
import { go, showError } from "../state";
import { Confirm, Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { t } from "../words";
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
      {table.own_pace && <NotifyButton />}
      <TvLink />
      {table.shared && <LeaveButton />}
    </Dialog>
  );
}

export function LeaveButton() {
  const { table } = useTable();
  const [leaving, setLeaving] = useState(false);
  // Not by the socket, which closes with this page.
  const leave = () => api.leave(table.id).then(() => go(""), showError);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setLeaving(true)}>
        {t("people.leave")}
      </button>
      {leaving && (
        <Confirm
          title={t("people.leave")}
          text={t(table.due === "start" ? "lobby.leave.text" : "people.leave.text")}
          yes={t("people.leave.yes")}
          onAnswer={(yes) => (yes ? leave() : setLeaving(false))}
        />
      )}
    </>
  );
}
