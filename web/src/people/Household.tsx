import { useEffect, useState } from "preact/hooks";
import { Invite } from "../invite/Invite";
import { api } from "../net/api";
import type { DeviceCard } from "../protocol";
import { showError } from "../state";
import { Confirm, Dialog } from "../ui/Dialog";
import { language, t } from "../words";

const POLL_MS = 3000;

const nameOf = (device: DeviceCard) => device.name || t("household.device.unnamed");
const dayOf = (time: number) =>
  new Date(time * 1000).toLocaleDateString(language.value, { dateStyle: "medium" });

export function HouseholdDialog({ onClose }: { onClose: () => void }) {
  const [key, setKey] = useState("");
  const [devices, setDevices] = useState<DeviceCard[]>([]);
  const [leaving, setLeaving] = useState<DeviceCard>();
  useEffect(() => {
    const list = () => api.devices().then(setDevices, () => {});
    const timer = setInterval(list, POLL_MS);
    list();
    return () => clearInterval(timer);
  }, []);
  // A link is spent when a device comes, and dropped when one is removed.
  useEffect(() => {
    if (devices.length) api.makeKey().then((made) => setKey(made.key), showError);
  }, [devices.length]);
  return (
    <Dialog title={t("household.add")} onClose={onClose}>
      <p>{t("household.one_device")}</p>
      {key && <Invite path={`key/${key}`} />}
      <h3>{t("household.devices")}</h3>
      <ul class="devices">
        {devices.map((device) => (
          <li key={device.id}>
            <span>
              <bdi>{nameOf(device)}</bdi>
              <small>
                {device.yours
                  ? t("household.device.this")
                  : t("household.device.seen", { day: dayOf(device.seen) })}
              </small>
            </span>
            {!device.yours && (
              <button type="button" onClick={() => setLeaving(device)}>
                {t("household.device.remove")}
              </button>
            )}
          </li>
        ))}
      </ul>
      {leaving && (
        <Confirm
          title={t("household.device.remove.title", { name: nameOf(leaving) })}
          text={t("household.device.remove.text")}
          yes={t("household.device.remove")}
          onAnswer={(yes) => {
            if (yes) api.removeDevice(leaving.id).then(setDevices, showError);
            setLeaving(undefined);
          }}
        />
      )}
    </Dialog>
  );
}
