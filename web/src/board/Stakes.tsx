import { describeStanding, noteOf, pipsOf } from "../describe";
import { Fate } from "../pieces/Coins";
import { Die } from "../pieces/Die";
import { Token } from "../pieces/Token";
import type { Stake, Standing } from "../protocol";
import { classes } from "../ui/classes";
import { UNIT } from "../unit";
import { t, thousands } from "../words";
import { useChoice } from "./choosing";
import { useGame } from "./context";

/** A spot as it stands or, while a move that changes it is aimed at, as it would. */
export function usePreview(now: Standing): Standing {
  return useChoice().aimed?.preview.find((after) => after.name === now.name) ?? now;
}

/** Who has dice at a casino, and who would be paid if the round ended now. */
export function Stakes({ now, face }: { now: Standing; face: number }) {
  const { table, frame, paintOf } = useGame();
  const shown = usePreview(now);
  const label = describeStanding(shown, table.seats) || t("stake.none");
  const veiled = frame.pending.some(({ kind, casino }) => kind === "rainbow" && casino === face);
  return (
    <div class="stakes" data-spot={now.name} role="img" aria-label={label}>
      {shown.stakes.map((stake) => {
        const before = now.stakes.find((before) => before.colour === stake.colour);
        const changed =
          noteOf(shown, stake) !== (before && noteOf(now, before)) || stake.tied !== !!before?.tied;
        const paint = paintOf(stake.colour);
        return (
          <div
            key={stake.colour}
            class={classes("stake", { tied: stake.tied, changed })}
            data-paint={paint}
          >
            <span class="stake-head">
              <span class="stake-owner">
                <b>{stake.count || ""}</b>
                <Token paint={paint} />
              </span>
              {!veiled && <Takes standing={shown} stake={stake} />}
            </span>
            <StakeDice stake={stake} face={face} placed={before?.dice.length ?? 0} />
            {pipsOf(stake) > 0 && stake.count > 0 && (
              <small class="pips">
                <span>{t("stake.pips", { pips: pipsOf(stake) })}</span>
                <b>•{pipsOf(stake)}</b>
              </small>
            )}
          </div>
        );
      })}
    </div>
  );
}

interface DiceProps {
  stake: Stake;
  face: number;
  /** How many are really there. The rest are a preview. */
  placed?: number;
}

export function StakeDice({ stake, face, placed = stake.dice.length }: DiceProps) {
  const paint = useGame().paintOf(stake.colour);
  return (
    <span class="stake-dice">
      {stake.dice.map((size, n) => (
        <span key={n} class={n >= placed ? "ghost" : undefined}>
          <Die paint={paint} face={stake.faces?.[n] ?? face} size={size} />
        </span>
      ))}
    </span>
  );
}

/** A crowded casino hides the "$" and the "k". */
const withUnitApart = (amount: string) =>
  amount.split(/([$k])/).map((part, n) => (n % 2 ? <span key={n}>{part}</span> : part));

export function Takes({ standing, stake }: { standing: Standing; stake: Stake }) {
  const { kids } = useGame();
  const note = noteOf(standing, stake);
  if (note === undefined && !stake.tied) return null;
  if (kids) {
    const leads = stake === standing.stakes.find((stake) => !stake.tied);
    return <Fate fate={stake.tied ? "tied" : leads ? "leads" : "paid"} />;
  }
  return (
    <span class={`takes ${note === 0 ? "rainbow" : ""}`} data-value={stake.note / UNIT}>
      {note === undefined ? t("stake.tie") : note ? withUnitApart(thousands(note)) : "?"}
    </span>
  );
}
