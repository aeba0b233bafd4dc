import { api } from "../api";
import type { Pace } from "../protocol";
import { theme, speed as usualSpeed } from "../state";
import { useStore } from "../store";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { say, t } from "../words";
import { useTable } from "./context";
import { shareIn } from "./fairness";

const SPEEDS: Pace["speed"][] = ["slow", "normal", "fast", "instant"];
const TIMERS: Pace["timer"][] = [0, 15, 30, 60, 120];
const THEMES = ["dark", "light", "system"] as const;

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t("settings.title")} onClose={onClose}>
      <div>
        <PaceSettings />
        <Select
          label={t("settings.theme")}
          value={useStore(theme)}
          choices={THEMES.map((one) => [one, t(`settings.theme.${one}`)])}
          onChange={(one) => theme.set(one)}
        />
      </div>
      <h3>{t("rules.title")}</h3>
      <ol class="help">
        <li>{t("rules.place")}</li>
        <li>{t("rules.pay")}</li>
        <li>{t("rules.ties")}</li>
      </ol>
      <p class="small">{t("settings.keys")}</p>
      <RecordLink />
      <Fairness />
    </Dialog>
  );
}

export function PaceSettings() {
  const { table, you, send } = useTable();
  const pace: Pace = { type: "pace", speed: table.speed, timer: table.timer as Pace["timer"] };
  return (
    <>
      <Select
        label={t("settings.speed")}
        disabled={!you.host}
        value={pace.speed}
        choices={SPEEDS.map((speed) => [speed, say(`settings.speed.${speed}`)])}
        onChange={(speed) => {
          usualSpeed.set(speed);
          send({ ...pace, speed });
        }}
      />
      <Select
        label={t("settings.timer")}
        disabled={!you.host}
        value={pace.timer}
        choices={TIMERS.map((count) => [
          count,
          t(count ? "settings.timer.on" : "settings.timer.off", { count }),
        ])}
        onChange={(timer) => send({ ...pace, timer })}
      />
    </>
  );
}

export function RecordLink() {
  const { table } = useTable();
  return (
    <a class="button" href={api.recordUrl(table.id)} download>
      <Icon name="save" />
      {t("settings.record")}
    </a>
  );
}

export function Fairness() {
  const { table } = useTable();
  const share = shareIn(table.id);
  const changed = share && share.commitment !== table.commitment;
  return (
    <details class="fairness" open={changed}>
      <summary>{t("fair.title", { start: table.commitment.slice(0, 8) })}</summary>
      <p class="small">{t("fair.about")}</p>
      {changed && <p class="problem">{t("fair.changed")}</p>}
      <dl>
        <dt>{t("fair.commitment")}</dt>
        <dd>{table.commitment}</dd>
        <dt>{t("fair.mix")}</dt>
        <dd>
          {table.mix
            .map((number) => (number === share?.number ? t("fair.yours", { number }) : number))
            .join(", ")}
        </dd>
        <dt>{t("fair.seed")}</dt>
        <dd>{table.ending?.seed ?? t("fair.seed.later")}</dd>
      </dl>
    </details>
  );
}
