import { useEffect, useState } from "preact/hooks";
import { hello } from "../../household/host";
import { Invite, NeedsRelay } from "../../invite/Invite";
import { canInvite, onlyHere } from "../../invite/reach";
import { relayUrl } from "../../pocket/site";
import { home } from "../../state";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import { t } from "../../words";
import { type Log, update } from "../storage/localLogs";

export function Share({ log, onClose }: { log: Log; onClose: () => void }) {
  const [editing, setEditing] = useState(false);
  useEffect(() => {
    if (relayUrl && !log.room) update(log.id, () => ({ hosted: true }));
    if (onlyHere)
      hello().then(
        (answer) => {
          home.value = answer;
        },
        () => {},
      );
  }, []);
  if (!canInvite) return <NeedsRelay onClose={onClose} />;
  const key = editing ? log.edit_key : log.view_key;
  return (
    <Dialog title={t("pad.share")} onClose={onClose}>
      {!key ? (
        <p role="status">{t(relayUrl ? "invite.opening" : "pad.share.later")}</p>
      ) : (
        <>
          <Invite folder="scorepad/" path={`link/${log.id}/${key}`} room={log.room} />
          <p>{t(editing ? "pad.share.edit.about" : "pad.share.view.about")}</p>
          {log.edit_key && (
            <Switch label={t("pad.share.edit")} on={editing} onChange={setEditing} />
          )}
        </>
      )}
    </Dialog>
  );
}
