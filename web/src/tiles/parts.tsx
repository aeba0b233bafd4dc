// What tiles' faces are made of.

import { diceAt, useGame } from "../board/context";
import { usePreview } from "../board/Stakes";
import { describeStanding } from "../describe";
import { Die } from "../pieces/Die";
import { Prize } from "../pieces/Prize";
import { Token } from "../pieces/Token";
import type { Standing } from "../protocol";
import { briefly, t } from "../words";

export function Holder({ seat }: { seat: number | null }) {
  const { paintOf, nameOf } = useGame();
  return (
    <span
      class={seat === null ? "slot" : "holder"}
      role="img"
      aria-label={seat === null ? t("tile.nobody") : nameOf(seat)}
    >
      {seat !== null && <Token paint={paintOf(seat)} />}
    </span>
  );
}

interface SpaceProps {
  space: Standing;
  /** How many dice fit. Room that is left is drawn empty. */
  room?: number;
  face?: number;
}

export function Space({ space, room = 1, face = 1 }: SpaceProps) {
  const { paintOf, table } = useGame();
  const shown = usePreview(space);
  const dice = diceAt(shown);
  return (
    <span
      class="space row"
      data-spot={space.name}
      role="img"
      aria-label={describeStanding(shown, table.seats) || t("stake.none")}
    >
      {Array.from({ length: Math.max(room, dice.length) }, (_, n) => (
        <span key={n}>
          {dice[n] ? (
            <Die paint={paintOf(dice[n].colour)} face={face} size={dice[n].size} />
          ) : (
            <span class="slot" />
          )}
        </span>
      ))}
    </span>
  );
}

/** Prizes in a row, with a marker on one of them. */
export const Track = ({
  prizes,
  at,
  rising,
}: {
  prizes: number[];
  at: number | null;
  rising?: boolean;
}) => (
  <ol class={`track ${rising ? "rising" : ""}`}>
    {prizes.map((amount, step) => (
      <li key={step} aria-current={step === at ? "step" : undefined} style={{ "--step": step }}>
        {amount >= 30000 ? briefly(amount) : <Prize amount={amount} />}
      </li>
    ))}
  </ol>
);
