import { useState } from "preact/hooks";
import { api } from "../net/api";
import type { Reach } from "../protocol";
import { home, showError } from "../state";
import { Copy } from "../ui/Copy";
import { t } from "../words";

const onlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** Where other devices can find this server, the likeliest first. */
const addresses = (reach?: Reach): string[] =>
  onlyHere ? (reach?.addresses ?? []) : [new URL(".", location.href).href];

export const isUnreachable = (reach?: Reach): boolean => !addresses(reach).length;

export async function shareIfNeeded(): Promise<void> {
  const known = home.value;
  if (!onlyHere || !known?.reach.can_share) return;
  await api.share().then((reach) => {
    home.value = { ...known, reach };
  }, showError);
}

interface Props {
  /** What follows `#/` in the link. */
  path: string;
  code?: string;
}

export function Invite({ path, code }: Props) {
  const reach = home.value?.reach;
  const [chosen, choose] = useState(0);
  const all = addresses(reach);
  const address = all[chosen] ?? new URL(".", location.href).href;
  const link = `${address}#/${path}`;

  return (
    <div class="invite">
      {all.length > 0 ? (
        <img class="qr" src={api.qrUrl(link)} alt={t("invite.qr")} />
      ) : (
        <div class="problem stack">
          <p>{t(reach?.can_share ? "invite.closed" : "invite.closed.guest")}</p>
          {reach?.can_share && (
            <button type="button" onClick={shareIfNeeded}>
              {t("invite.open")}
            </button>
          )}
        </div>
      )}
      {code && (
        <p>
          {t("invite.how", { address: address.replace(/^https?:\/\/|\/$/g, "") })}
          <b class="code">{code}</b>
        </p>
      )}
      <Copy text={link} label={t("invite.link")} />
      {link.startsWith("http:") && (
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
  );
}
