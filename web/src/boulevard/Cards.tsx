import { useState } from "preact/hooks";
import { useChoice } from "../board/choosing";
import { useGame } from "../board/context";
import { Card } from "../pieces/Card";
import type { CardView } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { say, t } from "../words";

export const BONUS = 50000;

const ruleOf = ({ kind, face }: CardView) =>
  kind === "bonus" ? t("card.bonus.rule", { note: face, amount: BONUS }) : say(`card.${face}.rule`);

/** The cards in hand. On a screen that people share they lie face down, and give no sign. */
export function Cards() {
  const { table, board, you, nameOf } = useGame();
  const { options, play } = useChoice();
  const [openAt, open] = useState(-1);
  const alone = you.seats.length === 1;
  const seat = alone ? you.seats[0] : board.to_move;
  const cards = you.cards.filter((card) => card.seat === seat && !card.shown);
  if (seat === null || board.paid_out || !cards.length) return <span class="held" />;
  const playable = options.find((option) => option.move.card);
  return (
    <>
      <button
        type="button"
        class={`held ${alone && playable ? "playable" : ""}`}
        aria-label={t("cards.look", { who: nameOf(seat) })}
        onClick={() => open(table.at)}
      >
        {cards.map(({ kind, face }) => (
          <Card key={kind} kind={kind} face={alone ? face : null} />
        ))}
      </button>
      {(alone ? openAt >= 0 : openAt === table.at) && (
        <Dialog title={t("cards.title", { who: nameOf(seat) })} onClose={() => open(-1)}>
          {cards.map((card) => (
            <div key={card.kind} class="card-rule">
              <Card {...card} />
              <div class="stack">
                <h3>{say(card.kind === "bonus" ? "card.bonus" : `card.${card.face}`)}</h3>
                <p>{ruleOf(card)}</p>
                {card.kind === "action" && (
                  <button
                    type="button"
                    class="primary"
                    disabled={!playable}
                    onClick={() => {
                      open(-1);
                      if (playable) play(playable);
                    }}
                  >
                    {t(playable ? "cards.play" : "cards.not_now")}
                  </button>
                )}
              </div>
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
