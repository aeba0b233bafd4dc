// Takes the games to another browser on the same phone, where a file may be hard to save or find.
import { useEffect, useState } from "preact/hooks";
import { HouseholdDialog } from "../people/Household";
import { onSite } from "../pocket/site";
import { BackUp, tellOutcome } from "../scorepad/files/BackUp";
import { readFile } from "../scorepad/files/reading";
import { openScorepad } from "../scorepad/Scorepad";
import { makeBackup, restoreBackup } from "../scorepad/storage/backup";
import { go, showError } from "../state";
import { Copy } from "../ui/Copy";
import { inRealBrowser, isInApp } from "../ui/inApp";
import { PageTop } from "../ui/PageTop";
import { t } from "../words";

/** A server keeps the games, so there the other browser only has to join the household. */
export const MoveGames = () => (onSite ? <ByBackup /> : <HouseholdDialog onClose={() => go("")} />);

let opening: Promise<unknown> | undefined;

async function restore(text: string): Promise<string> {
  await opening;
  const read = text.trimStart().startsWith("{") && (await readFile(new Blob([text])));
  if (!read || !("backup" in read)) throw new Error(t("moving.not_games"));
  return tellOutcome(await restoreBackup(read.backup)).join(" ");
}

function ByBackup() {
  // Safari copies only during the tap itself, so the text must be there before.
  const [text, setText] = useState("");
  const [outcome, setOutcome] = useState({ text: "", failed: false });
  useEffect(() => {
    opening ??= openScorepad();
    opening
      .then(makeBackup)
      .then(({ backup, whole }) => {
        if (!whole) showError(t("moving.partial"));
        setText(JSON.stringify(backup));
      })
      .catch(showError);
  }, []);
  function paste(event: ClipboardEvent) {
    event.preventDefault();
    setOutcome({ text: t("moving.reading"), failed: false });
    restore(event.clipboardData?.getData("text") ?? "").then(
      (text) => setOutcome({ text, failed: false }),
      (error) => setOutcome({ text: error.message, failed: true }),
    );
  }
  return (
    <main class="page narrow">
      <PageTop title={t("moving.title")} />
      <p>{t("moving.why")}</p>
      <section class="card stack">
        <h2>{t("moving.from")}</h2>
        <p>{t("moving.from.how")}</p>
        {text ? (
          <Copy text={text} label={t("moving.text")} />
        ) : (
          <progress aria-label={t("moving.text")} />
        )}
        {isInApp ? (
          <a class="button" href={inRealBrowser(location.href)}>
            {t("in_app.open")}
          </a>
        ) : (
          text && <BackUp />
        )}
      </section>
      <section class="card stack">
        <h2>{t("moving.to")}</h2>
        <p>{t("moving.to.how")}</p>
        <input aria-label={t("moving.paste")} placeholder={t("moving.paste")} onPaste={paste} />
        <p class={outcome.failed ? "problem" : undefined} role="status">
          {outcome.text}
        </p>
        <a class="button quiet" href="scorepad/#/history">
          {t("moving.file")}
        </a>
      </section>
    </main>
  );
}
