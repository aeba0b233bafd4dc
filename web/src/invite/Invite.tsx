import { useState } from "preact/hooks";
import { root } from "../net/root";
import { onSite } from "../pocket/site";
import { cutOffBy, openRoom } from "../relay/host";
import { linkInto } from "../relay/rooms";
import { Copy } from "../ui/Copy";
import { Dialog } from "../ui/Dialog";
import { say, t } from "../words";
import { Qr } from "./Qr";
import { addresses, canInvite, needsSharing, onlyHere, shareIfNeeded } from "./reach";

interface Props {
  /** What follows `#/` in the link. */
  path: string;
  code?: string;
  folder?: string;
  /** At the relay, if it is not this page's. */
  room?: string;
}

export function Invite({ path, code, folder = "", room = openRoom.value }: Props) {
  const [chosen, choose] = useState(0);
  if (!canInvite) return <p class="problem">{t("error.needs_relay")}</p>;
  if (onSite && !room) {
    return (
      <p class={cutOffBy.value && "problem"} role="status">
        {cutOffBy.value ? say(`error.${cutOffBy.value}`) : t("invite.opening")}
      </p>
    );
  }
  const all = addresses();
  const address = all[chosen] ?? (root as string);
  const link = room ? linkInto(room, path, folder) : `${address}${folder}#/${path}`;

  return (
    <div class="invite">
      {all.length > 0 ? (
        <Qr link={link} />
      ) : (
        <div class="problem stack">
          <p>{t(needsSharing() ? "invite.closed" : "invite.closed.guest")}</p>
          {needsSharing() && (
            <button type="button" onClick={shareIfNeeded}>
              {t("invite.open")}
            </button>
          )}
        </div>
      )}
      <div class="stack invite-text">
        {code && (
          <p>
            {t("invite.how", { address: address.replace(/^https?:\/\/|\/$/g, "") })}
            <b class="code">{code}</b>
          </p>
        )}
        <Copy text={link} label={t("invite.link")} />
        {link.startsWith("http:") && !onSite && (
          <details>
            <summary>{t("invite.help")}</summary>
            <ul class="help">
              <li>{t("invite.help.wifi")}</li>
              {onlyHere && <li>{t("invite.help.network")}</li>}
              <li>{t("invite.help.windows")}</li>
              <li>{t("invite.help.mac")}</li>
              <li>{t("invite.help.linux", { port: new URL(address).port || 80 })}</li>
            </ul>
            {all.length > 1 && (
              <button type="button" onClick={() => choose((chosen + 1) % all.length)}>
                {t("invite.other")}
              </button>
            )}
          </details>
        )}
      </div>
    </div>
  );
}

export const NeedsRelay = ({ onClose }: { onClose: () => void }) => (
  <Dialog title={t("invite.button")} onClose={onClose}>
    <p>{t("error.needs_relay")}</p>
  </Dialog>
);
