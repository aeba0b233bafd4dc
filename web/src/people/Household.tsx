import { useEffect, useState } from "preact/hooks";
import { Invite } from "../invite/Invite";
import { api } from "../net/api";
import type { DeviceCard } from "../protocol";
import { showError } from "../state";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { day, t } from "../words";
import { Removable } from "./Removable";

export const TYPED_KEY = 8;
const POLL_MS = 3000;

const rowOf = ({ id, name, yours, seen }: DeviceCard) => ({
  id,
  name: name || t("household.device.unnamed"),
  about: yours ? t("household.device.this") : t("household.device.seen", { day: day(seen) }),
  warning: yours ? undefined : t("household.device.remove.text"),
});

export function HouseholdDialog({ onClose }: { onClose: () => void }) {
  const [key, setKey] = useState("");
  const [seats, setSeats] = useState(false);
  const [devices, setDevices] = useState<DeviceCard[]>([]);
  useEffect(() => {
    const list = () => api.devices().then(setDevices, () => {});
    const timer = setInterval(list, POLL_MS);
    list();
    return () => clearInterval(timer);
  }, []);
  // A link is spent when a device comes, and dropped when one is removed.
  useEffect(() => {
    if (devices.length) api.makeKey(seats).then((made) => setKey(made.key), showError);
  }, [devices.length, seats]);
  return (
    <Dialog title={t("household.add")} onClose={onClose}>
      <Switch label={t("household.seats")} on={seats} onChange={setSeats} />
      <p>{t(seats ? "household.seats.about" : "household.one_device")}</p>
      {key && <Invite path={`key/${key}`} code={key.length === TYPED_KEY ? key : undefined} />}
      <h3>{t("household.devices")}</h3>
      <Removable
        rows={devices.map(rowOf)}
        onRemove={(id) => api.removeDevice(id).then(setDevices, showError)}
      />
    </Dialog>
  );
}
