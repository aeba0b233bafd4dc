import { useEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import { transport } from "../net/transport";
import { onSite } from "../pocket/site";
import { ErrorPage } from "../ui/ErrorPage";
import { t } from "../words";

const PATIENCE_MS = 3000;

/** For a table that has never answered. If requests get through, something blocks its socket. */
export function NoSocket() {
  const [blocked, setBlocked] = useState(false);
  useEffect(() => {
    const ask = () =>
      api.hello().then(
        () => setBlocked(true),
        () => setBlocked(false),
      );
    const timer = setInterval(ask, PATIENCE_MS);
    return () => clearInterval(timer);
  }, []);
  return <ErrorPage why={blocked && !onSite ? t("link.blocked") : transport.whyLost()} />;
}
