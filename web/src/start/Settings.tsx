import { useState } from "preact/hooks";
import { HouseholdDialog } from "../people/Household";
import { MembersDialog } from "../people/Members";
import { onSite } from "../pocket/site";
import type { Home } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Preferences } from "../ui/Preferences";
import { t } from "../words";

/** The start page's: this device's own choices, and who else has the household's games. */
export function Settings({ home, onClose }: { home: Home; onClose(): void }) {
  const [shown, show] = useState<"devices" | "members">();
  if (shown === "devices") return <HouseholdDialog onClose={onClose} />;
  if (shown === "members") return <MembersDialog onClose={onClose} />;
  return (
    <Dialog title={t("settings.title")} onClose={onClose}>
      <div>
        <Preferences />
      </div>
      {onSite ? (
        <a class="button" href="#/move">
          <Icon name="phone" />
          {t("moving.title")}
        </a>
      ) : (
        (home.role !== "guest" || home.tables.length > 0) && (
          <button type="button" onClick={() => show("devices")}>
            <Icon name="phone" />
            {t("household.add")}
          </button>
        )
      )}
      {home.role === "owner" && !onSite && (
        <button type="button" onClick={() => show("members")}>
          <Icon name="people" />
          {t("members.title")}
        </button>
      )}
    </Dialog>
  );
}
