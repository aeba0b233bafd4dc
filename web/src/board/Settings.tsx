import { useState } from "preact/hooks";
import { RecordDownload } from "../pocket/RecordDownload";
import type { Pace } from "../protocol";
import { Rulebook } from "../reference/Rulebook";
import { shortcuts, speed as usualSpeed } from "../state";
import { Confirm, Dialog } from "../ui/Dialog";
import { Select, Switch } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Preferences } from "../ui/Preferences";
import { say, t } from "../words";
import { shareIn } from "./clientSeed";
import { useGame, useTable } from "./context";

const SPEEDS: Pace["speed"][] = ["slow", "normal", "fast", "instant"];
const TIMERS: Pace["timer"][] = [0, 15, 30, 60, 120];

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { you } = useTable();
  return (
    <Dialog title={t("settings.title")} onClose={onClose}>
      <div>
        <PaceSettings />
        <Preferences />
        <Switch
          label={t("settings.keys")}
          on={shortcuts.value}
          onChange={(on) => {
            shortcuts.value = on;
          }}
        />
        {you.host && <ChildSwitches />}
      </div>
      {you.can_resign && <Resign onDone={onClose} />}
      <RecordLink />
      <Fairness />
    </Dialog>
  );
}

function Resign({ onDone }: { onDone: () => void }) {
  const { send } = useTable();
  const [asking, setAsking] = useState(false);
  const answer = (yes: boolean) => (yes && send({ type: "resign" }) ? onDone() : setAsking(false));
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {t("resign.button")}
      </button>
      {asking && (
        <Confirm
          title={t("resign.title")}
          text={t("resign.text")}
          yes={t("resign.button")}
          onAnswer={answer}
        />
      )}
    </>
  );
}

export function ChildSwitches() {
  const { table, send } = useTable();
  return (table.children ? [] : table.seats).map(
    ({ name, paint, bot, child }) =>
      !bot && (
        <Switch
          key={paint}
          label={t("children.seat", { who: name })}
          on={child}
          onChange={(on) => send({ type: on ? "child" : "adult", paint })}
        />
      ),
  );
}

export function RulesDialog({ onClose }: { onClose: () => void }) {
  const { board, table, guide, kids } = useGame();
  const title = t("rules.of", { edition: say(`edition.${board.edition}`) });
  const drawn = board.tiles.map((tile) => tile.id);
  return (
    <Dialog title={title} onClose={onClose}>
      <Rulebook
        heading="h3"
        from={guide || kids ? undefined : `table/${table.id}`}
        options={{ ...board.options }}
        tiles={[...new Set([...drawn, ...board.options.tiles])]}
      />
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
          usualSpeed.value = speed;
          send({ ...pace, speed });
        }}
      />
      {!table.own_pace && (
        <Select
          label={t("settings.timer")}
          disabled={!you.host || table.children}
          value={pace.timer}
          choices={TIMERS.map((count) => [
            count,
            t(count ? "settings.timer.on" : "settings.timer.off", { count }),
          ])}
          onChange={(timer) => send({ ...pace, timer })}
        />
      )}
      {you.host && !table.daily && !table.stop && (
        <Switch
          label={t("hint.allow")}
          on={table.hints}
          onChange={(hints) => send({ ...pace, hints })}
        />
      )}
    </>
  );
}

export function RecordLink() {
  const { table } = useTable();
  return (
    <RecordDownload class="button" table={table.id}>
      <Icon name="save" />
      {t("settings.record")}
    </RecordDownload>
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
        <dd>{[table.commitment, ...table.later_commitments].join(", ")}</dd>
        <dt>{t("fair.client_seeds")}</dt>
        <dd>
          {table.client_seeds
            .map((number) => (number === share?.number ? t("fair.yours", { number }) : number))
            .join(", ")}
        </dd>
        <dt>{t("fair.seed")}</dt>
        <dd>{table.ending?.seed ?? t("fair.seed.later")}</dd>
      </dl>
    </details>
  );
}
