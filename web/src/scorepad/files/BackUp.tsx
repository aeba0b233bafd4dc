import { useEffect } from "preact/hooks";
import { server } from "../../household/host";
import { askForLastingStorage, mayBeErased } from "../../pocket/lasting";
import { notice, showError } from "../../state";
import { Icon } from "../../ui/Icon";
import { saveFile } from "../../ui/saveFile";
import { firstKnown, say, t } from "../../words";
import { makeBackup, type Outcome } from "../storage/backup";
import { ownLogs } from "../storage/localLogs";
import { localTime } from "./writing";

async function backUp(): Promise<void> {
  const { backup, whole } = await makeBackup();
  const name = `vegas-backup-${localTime(Date.now() / 1000).slice(0, 10)}.json`;
  if (!whole) notice.value = { text: t("pad.backup.partial") };
  await saveFile(new File([JSON.stringify(backup)], name, { type: "application/json" }));
}

/** Only a refusal's code is known here, so those whose words need figures are told by their kind. */
const causeOf = (code: string) =>
  say(
    firstKnown(`pad.backup.why.${code}`, `pad.backup.why.${code.split("_")[0]}`, `error.${code}`),
  );

/** What was added, what was there already, and what could not be saved and why. */
export function tellOutcome({ added, updated, known, unsaved, rest }: Outcome): string[] {
  const failures = Object.entries(unsaved).map(([code, count]) =>
    t("pad.backup.unsaved", { count, cause: causeOf(code) }),
  );
  if (rest) failures.push(t("pad.backup.unsaved.rest", { cause: causeOf(rest) }));
  return [
    t(failures.length ? "pad.backup.in_part" : "pad.backup.restored"),
    ...(["added", "updated", "known"] as const).flatMap((name, n) => {
      const count = [added, updated, known][n];
      return count ? t(`pad.backup.${name}`, { count }) : [];
    }),
    ...failures,
  ];
}

export const BackUp = () => (
  <button type="button" onClick={() => backUp().catch(showError)}>
    <Icon name="save" />
    {t("pad.backup")}
  </button>
);

/** Every browser on an iPhone is Safari inside, and erases as it does. */
const mayErase = () =>
  navigator.vendor?.startsWith("Apple") &&
  !(navigator as { standalone?: boolean }).standalone &&
  !matchMedia("(display-mode: standalone)").matches;

/** A warning, where the browser has the only copy of a game and may erase it. */
export function OnlyCopy() {
  const alone = ownLogs().some((log) => !server || (!log.version && log.unsent.length));
  useEffect(() => {
    if (alone) askForLastingStorage();
  }, [alone]);
  if (!alone || !(mayErase() || mayBeErased.value)) return null;
  return (
    <div class="pad-warning pad-wide">
      <p>{t(mayErase() ? "pad.backup.safari" : "pocket.not_lasting")}</p>
      <BackUp />
    </div>
  );
}
