import { useState } from "preact/hooks";
import { useGame } from "../board/context";
import { Die } from "../pieces/Die";
import { Token } from "../pieces/Token";
import type { DraftSpot, Supply } from "../protocol";
import { t } from "../words";

interface Props {
  spot: DraftSpot;
  /** The colours that may lie here, with the dice that each has left. */
  supplies: Supply[];
  room?: number;
  /** In words. */
  place: string;
  face: number;
  onChange: (spot: DraftSpot) => void;
}

/** How many dice of each colour lie at one spot. */
export function DiceEditor({ spot, supplies, room = 99, place, face, onChange }: Props) {
  const { paintOf, nameOf } = useGame();
  // A button that is merely greyed out would not say what to do about it.
  const [refused, refuse] = useState<{ spot: string; why: string }>();
  const held = Object.values(spot.small).reduce((a, b) => a + b, spot.big.length);
  const state = JSON.stringify(supplies);
  return (
    <>
      {supplies.map(({ colour, small, big }) => {
        const count = spot.small[colour] ?? 0;
        const facts = { who: nameOf(colour), place };
        const here = spot.big.includes(colour);
        const withSmall = (now: number) => ({ ...spot, small: { ...spot.small, [colour]: now } });
        function add(free: number, more: DraftSpot) {
          if (free > 0 && held < room) return onChange(more);
          const lack = colour === "white" ? "position.none_left.white" : "position.none_left";
          refuse({ spot: state, why: t(held < room ? lack : "position.no_room", facts) });
        }
        return (
          <div key={colour} class="stepper">
            <Token paint={paintOf(colour)} />
            <button
              type="button"
              aria-label={t("position.fewer", facts)}
              disabled={!count}
              onClick={() => onChange(withSmall(count - 1))}
            >
              −
            </button>
            <output>{count}</output>
            <button
              type="button"
              aria-label={t("position.more", facts)}
              onClick={() => add(small, withSmall(count + 1))}
            >
              +
            </button>
            {big !== null && (
              <button
                type="button"
                class="big-here"
                aria-label={t("position.big", facts)}
                aria-pressed={here}
                onClick={() =>
                  here
                    ? onChange({ ...spot, big: spot.big.filter((other) => other !== colour) })
                    : add(big, { ...spot, big: [...spot.big, colour] })
                }
              >
                <Die paint={paintOf(colour)} face={face} size="big" />
              </button>
            )}
          </div>
        );
      })}
      {refused?.spot === state && (
        <p class="problem small" role="alert">
          {refused.why}
        </p>
      )}
    </>
  );
}
