import { useEffect, useRef, useState } from "preact/hooks";
import { call, hello, server } from "../../household/host";
import type { Reach } from "../../protocol";
import { showError } from "../../state";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import { t } from "../../words";
import type { Log } from "../storage/localLogs";

const onlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

export function Share({ log, onClose }: { log: Log; onClose: () => void }) {
  const [reach, setReach] = useState<Reach>();
  const [editing, setEditing] = useState(false);
  const [copied, setCopied] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useEffect(
    () =>
      void (
        onlyHere &&
        hello().then(
          (home) => setReach(home.reach),
          () => {},
        )
      ),
    [],
  );
  const [chosen, choose] = useState(0);
  const addresses = onlyHere ? (reach?.addresses ?? []) : [server];
  const address = addresses[chosen];
  const key = editing ? log.edit_key : log.view_key;
  const link = `${address ?? server}scorepad/#/link/${log.id}/${key}`;

  async function copy() {
    field.current?.select();
    const done = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    if (done || document.execCommand("copy")) setCopied(link);
  }

  return (
    <Dialog title={t("pad.share")} onClose={onClose}>
      {!key ? (
        <p class="problem">{t("pad.share.later")}</p>
      ) : (
        <div class="invite">
          <p>{t(editing ? "pad.share.edit.about" : "pad.share.view.about")}</p>
          {address && (
            <img
              class="qr"
              onError={(event) => event.currentTarget.remove()}
              src={`${server}api/qr?link=${encodeURIComponent(link)}`}
              alt={t("invite.qr")}
            />
          )}
          {!address && reach && (
            <div class="problem stack">
              <p>{t(reach.can_share ? "invite.closed" : "invite.closed.guest")}</p>
              {reach.can_share && (
                <button
                  type="button"
                  onClick={() => call<Reach>("POST", "share", {}).then(setReach, showError)}
                >
                  {t("invite.open")}
                </button>
              )}
            </div>
          )}
          {log.edit_key && (
            <Switch label={t("pad.share.edit")} on={editing} onChange={setEditing} />
          )}
          <div class="copy">
            <input ref={field} readOnly value={link} aria-label={t("invite.link")} />
            <button type="button" onClick={copy}>
              {t(copied === link ? "invite.copied" : "invite.copy")}
            </button>
          </div>
          {addresses.length > 1 && (
            <button type="button" onClick={() => choose((chosen + 1) % addresses.length)}>
              {t("invite.other")}
            </button>
          )}
        </div>
      )}
    </Dialog>
  );
}
