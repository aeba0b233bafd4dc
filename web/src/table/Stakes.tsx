import { Die } from "../pieces/Die";
import { Token } from "../pieces/Token";
import type { Standing } from "../protocol";
import { tellStanding } from "../telling";
import { t, thousands } from "../words";
import { useChoice } from "./choosing";
import { useGame } from "./context";

/** A spot as it stands or, while a move that changes it is aimed at, as it would. */
export function usePreview(now: Standing): Standing {
  return useChoice().aimed?.preview.find((one) => one.name === now.name) ?? now;
}

/** Who has dice at a casino, and who would be paid if the round ended now. */
export function Stakes({ now, face }: { now: Standing; face: number }) {
  const { table, paintOf } = useGame();
  const shown = usePreview(now);
  const label = tellStanding(shown, table.seats) || t("stake.none");
  return (
    <div class="stakes" data-spot={now.name} role="img" aria-label={label}>
      <div data-rows={shown.stakes.length}>
        {shown.stakes.map((stake) => {
          const before = now.stakes.find((one) => one.colour === stake.colour);
          const changed = stake.note !== (before?.note ?? 0) || stake.tied !== !!before?.tied;
          const added = stake.dice.length - (before?.dice.length ?? 0);
          return (
            <div
              key={stake.colour}
              class={`stake ${stake.tied ? "tied" : ""} ${changed ? "changed" : ""}`}
            >
              <Token paint={paintOf(stake.colour)} />
              <b>{stake.count}</b>
              <span class="row">
                {stake.dice.map((size, n) => (
                  <span key={n} class={n >= stake.dice.length - added ? "ghost" : undefined}>
                    <Die paint={paintOf(stake.colour)} face={face} size={size} />
                  </span>
                ))}
              </span>
              {(stake.note > 0 || stake.tied) && (
                <span class="takes" data-value={stake.note / 10000}>
                  {stake.tied ? t("stake.tie") : thousands(stake.note)}
                </span>
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
