import { upTo } from "../../ui/fields";
import { briefly, money, t, thousands } from "../../words";
import { Pick, Some } from "../controls";
import type { TileArt } from "../types";

const Coin = ({ value }: { value?: number }) => (
  <span class={`coin ${value ? "gold" : ""}`}>{value === undefined ? "?" : briefly(value)}</span>
);

const Pile = ({ size }: { size: number }) => (
  <span class="coins-row" role="img" aria-label={t("tile.G1.tokens", { count: size })}>
    {upTo(size).map((n) => (
      <span key={n}>
        <Coin />
      </span>
    ))}
  </span>
);

export default {
  Face: ({ tile: { state } }) =>
    state.sizes ? (
      <ol class="track">
        {state.sizes.map((size, n) => (
          <li key={n}>{state.sums ? thousands(state.sums[n]) : <Pile size={size} />}</li>
        ))}
      </ol>
    ) : (
      <span class="coins-row">
        {state.tokens.map((value, n) => (
          <span key={n}>
            <Coin value={value} />
          </span>
        ))}
      </span>
    ),
  Ask: ({ tile: { state }, question, options }) =>
    question === "split" ? (
      <Some
        things={state.tokens.map((value) => ({
          label: money(value),
          face: <Coin value={value} />,
        }))}
        optionOf={(chosen) =>
          options.find(
            ({ move }) => String(move.split) === String(chosen.map((n) => state.tokens[n])),
          )
        }
        confirm={t("tile.G1.confirm")}
        piles={[t("tile.G1.pile", { number: 1 }), t("tile.G1.pile", { number: 2 })]}
      />
    ) : (
      options.map((option, n) => (
        <Pick key={n} option={option}>
          <Pile size={state.sizes?.[n] ?? 0} />
          {t("tile.G1.pile", { number: n + 1 })}
        </Pick>
      ))
    ),
} satisfies TileArt<{ tokens: number[]; sizes: number[] | null; sums: number[] | null }>;
