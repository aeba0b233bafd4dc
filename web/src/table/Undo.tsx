import { useState } from "preact/hooks";
import { once } from "../board/choosing";
import { takesPart, useGame } from "../board/context";
import { Confirm, Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { t } from "../words";

export function UndoButton() {
  const { table, you, send, latestAt } = useGame();
  const [asking, setAsking] = useState(false);
  const undo = (assisted: boolean) => send({ type: "undo", at: latestAt(), assisted });
  const forChild = you.seats.some((seat) => table.seats[seat].child);
  const together = you.seats.length > 1;
  const othersVote =
    table.shared && table.seats.some((seat, n) => !seat.bot && !you.seats.includes(n));
  return (
    <>
      <IconButton
        icon="undo"
        label={t("undo.button")}
        disabled={!you.undo || table.undo_asker !== null}
        onClick={once(() =>
          you.undo === "free" || forChild ? undo(you.undo !== "free") : setAsking(true),
        )}
      />
      {asking && (
        <Confirm
          title={t("undo.title")}
          text={t(together || othersVote ? "undo.together" : "undo.alone")}
          yes={t(othersVote ? "undo.ask" : together ? "undo.all_agree" : "undo.button")}
          onAnswer={(yes) => {
            setAsking(false);
            if (yes) undo(true);
          }}
        />
      )}
    </>
  );
}

export function UndoConsent() {
  const { table, you, send, nameOf } = useGame();
  if (table.undo_asker === null || !takesPart(you)) return null;
  const answer = (agree: boolean) => send({ type: "consent", at: table.at, agree });
  if (you.must_consent) {
    const text = t("undo.asks", { who: nameOf(table.undo_asker) });
    return (
      <Confirm
        title={t("undo.title")}
        text={text}
        yes={t("undo.agree")}
        no={t("undo.refuse")}
        onAnswer={answer}
      />
    );
  }
  return (
    <Dialog title={t("undo.title")} onEscape={() => answer(false)}>
      <p>
        {table.undo_awaited.length
          ? t("undo.awaited", { who: table.undo_awaited.map(nameOf) })
          : t("undo.waiting")}
      </p>
      <button type="button" onClick={() => answer(false)}>
        {t("undo.play_on")}
      </button>
    </Dialog>
  );
}
