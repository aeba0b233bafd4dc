// Asking to be told of one's turn. A browser allows that only on a tap.
import { useEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import { showError } from "../state";
import { stored } from "../stored";
import { language, t } from "../words";

const wanted = stored("notify", false);
/** On an iPhone only the app on the home screen has it, and plain http never does. */
const possible = "PushManager" in window && "serviceWorker" in navigator;

async function subscribe(): Promise<void> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: (await api.pushKey()).key };
  const subscription = await pushManager.subscribe(options).catch(async () => {
    // One that was made for another key, as before the server's data was replaced, is in the way.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
  const { endpoint = "", keys = {} } = subscription.toJSON();
  await api.subscribe({ endpoint, p256dh: keys.p256dh, auth: keys.auth, language: language.value });
}

const isOn = () => possible && wanted.value && Notification.permission === "granted";

/** A subscription can lapse, and the reader's language can change. */
export function useNotifications(): void {
  useEffect(() => {
    if (isOn()) subscribe().catch(() => {});
  }, [language.value]);
}

/** `offer` shows only the button that turns them on, and only while that can be done. */
export function NotifyButton({ offer }: { offer?: boolean }) {
  const [busy, setBusy] = useState(false);
  async function toggle() {
    const wasOn = isOn();
    if (wasOn) await api.unsubscribe();
    else if ((await Notification.requestPermission()) === "granted") await subscribe();
    else throw new Error(t("notify.blocked"));
    wanted.value = !wasOn;
  }
  if (offer && (!possible || isOn() || Notification.permission === "denied")) return null;
  if (!possible) return <p class="small">{t("notify.impossible")}</p>;
  return (
    <button
      type="button"
      disabled={busy}
      onClick={() => {
        setBusy(true);
        toggle()
          .catch(showError)
          .finally(() => setBusy(false));
      }}
    >
      {t(isOn() ? "notify.off" : "notify.on")}
    </button>
  );
}
