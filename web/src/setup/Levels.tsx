import type { SoloBest } from "../protocol";
import { upTo } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { money, say, t } from "../words";

interface Props {
  level: unknown;
  bests: SoloBest[];
  /** Of the game against five rivals. */
  otherBests: SoloBest[];
  onLevel: (level: number) => void;
}

/** The solo game's levels, each with the household's best. */
export const Levels = ({ level, bests, otherBests, onLevel }: Props) => (
  <fieldset class="card levels">
    <legend class="unseen">{t("solo.levels")}</legend>
    {upTo(5).map((number) => {
      const best = bests.find((best) => best.level === number);
      return (
        <label key={number} class="field">
          <input
            type="radio"
            name="level"
            checked={number === level}
            onChange={() => onLevel(number)}
          />
          <span>
            <b>{t("solo.level", { number })}</b>
            <span class="small">{say(`solo.level.${number}`)}</span>
          </span>
          {best && (
            <span class="best">
              <b>
                {best.wins > 0 && <Icon name="crown" />}
                {t("solo.best", { sum: money(best.money) })}
              </b>
              <span class="small">{t("solo.won", { ...best })}</span>
            </span>
          )}
        </label>
      );
    })}
    <p class="small">{t("solo.counts")}</p>
    {otherBests.length > 0 && (
      <details>
        <summary>{t("solo.of_five")}</summary>
        {otherBests.map((best) => (
          <p key={best.level} class="small">
            {[
              t("solo.level", { number: best.level }),
              t("solo.best", { sum: money(best.money) }),
              t("solo.won", { ...best }),
            ].join(" · ")}
          </p>
        ))}
      </details>
    )}
  </fieldset>
);
