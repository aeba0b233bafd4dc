import { useState } from "preact/hooks";
import { Confirm } from "../ui/Dialog";
import { t } from "../words";

interface Row {
  id: number;
  name: string;
  about: string;
  /** What removing it does. A row without this cannot be removed. */
  warning?: string;
}

/** Devices or households, each with a button that asks before it removes. */
export function Removable({ rows, onRemove }: { rows: Row[]; onRemove: (id: number) => void }) {
  const [leaving, setLeaving] = useState<Row>();
  return (
    <>
      <ul class="devices">
        {rows.map((row) => (
          <li key={row.id}>
            <span>
              <bdi>{row.name}</bdi>
              <small>{row.about}</small>
            </span>
            {row.warning && (
              <button type="button" onClick={() => setLeaving(row)}>
                {t("household.device.remove")}
              </button>
            )}
          </li>
        ))}
      </ul>
      {leaving?.warning && (
        <Confirm
          title={t("household.device.remove.title", { name: leaving.name })}
          text={leaving.warning}
          yes={t("household.device.remove")}
          onAnswer={(yes) => {
            if (yes) onRemove(leaving.id);
            setLeaving(undefined);
          }}
        />
      )}
    </>
  );
}
