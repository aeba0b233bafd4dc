import { upTo } from "../ui/fields";
import { Scroller } from "../ui/Scroller";
import { UNIT } from "../unit";
import { figure, inCoins, t, thousands } from "../words";
import { Die } from "./Die";

interface Taking {
  round: number | null;
  casino: number | null;
  amount: number;
}

interface Props {
  name: string;
  takings: Taking[];
  /** `null` is the row for what was written with no round. */
  rounds: (number | null)[];
  casinos: number;
  /** The heading over what was won at no casino, if that has a column. */
  elsewhere?: string;
  chips: number;
}

export const casinoName = (casino: number): string =>
  casino > 6 ? t("casino.7") : t("casino.numbered", { casino });

/** One player's rounds by casinos. */
export function Takings({ name, takings, rounds, casinos, elsewhere, chips }: Props) {
  const columns = [...upTo(casinos), ...(elsewhere ? [null] : [])];
  const sum = (wanted: (taking: Taking) => boolean) =>
    takings.filter(wanted).reduce((total, taking) => total + taking.amount, 0);
  return (
    <Scroller label={name}>
      <table class="winnings">
        <caption>{t(inCoins.value ? "ending.winnings.coins" : "ending.winnings")}</caption>
        <thead>
          <tr>
            <th scope="col">{t("ending.round")}</th>
            {columns.map((casino) => (
              <th key={casino} scope="col" data-casino={casino}>
                {casino ? <Die paint="ivory" face={casino} /> : elsewhere}
                {casino && <span class="unseen">{casinoName(casino)}</span>}
              </th>
            ))}
            <th scope="col">{t("ending.total")}</th>
          </tr>
        </thead>
        <tbody>
          {rounds.map((round) => (
            <tr key={round}>
              <th scope="row">{round ?? t("ending.other")}</th>
              {columns.map((casino) => {
                const amount = sum((taking) => taking.round === round && taking.casino === casino);
                return (
                  <td key={casino}>
                    <span data-value={casino && amount ? amount / UNIT : undefined}>
                      {amount
                        ? String(inCoins.value ? amount / UNIT : figure(amount)).replace("-", "−")
                        : "·"}
                    </span>
                  </td>
                );
              })}
              <td>{thousands(sum((taking) => taking.round === round))}</td>
            </tr>
          ))}
          {chips > 0 && (
            <tr>
              <th scope="row" colSpan={columns.length + 1}>
                {t("result.chips", { count: chips })}
              </th>
              <td>{thousands(chips * UNIT)}</td>
            </tr>
          )}
        </tbody>
      </table>
    </Scroller>
  );
}
