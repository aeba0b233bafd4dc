import { useState } from "preact/hooks";
import { useChoice } from "../board/choosing";
import { useGame } from "../board/context";
import { api } from "../net/api";
import type { Hint } from "../protocol";
import { showError } from "../state";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { t } from "../words";
import { Choices } from "./Choices";
import { sameMove } from "./describe";

export function HintButton() {
  const { table, board } = useGame();
  const { options, play } = useChoice();
  const [asked, setAsked] = useState<{ at: number; hint?: Hint }>();
  const close = () => setAsked(undefined);
  const ask = () => {
    const mine = { at: table.at };
    setAsked(mine);
    api.hint(table.id, table.at).then(
      (hint) => setAsked((now) => (now === mine ? { ...mine, hint } : now)),
      (error) => {
        close();
        showError(error);
      },
    );
  };
  const pick = (move: object) => {
    const option = options.find((option) => sameMove(option.move, move));
    close();
    if (option) play(option);
  };
  // Before a roll only a certain card gives a choice, and the button would tell of it.
  const useful = options.length > 1 && board.question !== "before_roll";
  return (
    <>
      <IconButton
        kind="hint-button"
        icon="bulb"
        label={t("hint.button")}
        disabled={!useful}
        onClick={ask}
      />
      {asked?.at === table.at && (
        <Dialog title={t("hint.title")} onClose={close}>
          <div role="status">{!asked.hint && <p>{t("hint.thinking")}</p>}</div>
          {asked.hint && (
            <Choices
              hint={asked.hint}
              question={board.question}
              seats={table.seats}
              onPick={pick}
            />
          )}
        </Dialog>
      )}
    </>
  );
}
