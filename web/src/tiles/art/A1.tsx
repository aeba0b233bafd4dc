import { Prize } from "../../pieces/Prize";
import { Pick } from "../controls";
import type { TileArt } from "../types";

const Hand = ({ fingers }: { fingers: number }) => (
  <svg class="emblem" viewBox="0 0 48 48" aria-hidden="true">
    {[0, 1, 2].map((n) => (
      <rect
        key={n}
        class="body neon"
        x={11 + n * 9}
        y={n < fingers ? 3 : 19}
        width="8"
        height={n < fingers ? 28 : 12}
        rx="4"
      />
    ))}
    <path class="body neon" d="M10 27h29v8a10 10 0 0 1-10 10h-9a10 10 0 0 1-10-10z" />
  </svg>
);

export default {
  roomy: true,
  Face: ({ tile: { state } }) => (
    <ol class="track">
      {state.prizes.map((amount, n) => (
        <li key={amount} aria-current={state.opened === n + 1 || undefined}>
          <small>{n + 1}</small>
          <Prize amount={amount} />
        </li>
      ))}
    </ol>
  ),
  Ask: ({ tile, question, options }) => (
    <>
      {options.map((option, n) => (
        <Pick key={n} option={option}>
          <Hand fingers={n + 1} />
          <span>
            {n + 1} ·
            <span class={question === "guess" ? "denied" : undefined}>
              <Prize amount={tile.state.prizes[n]} />
            </span>
          </span>
        </Pick>
      ))}
    </>
  ),
} satisfies TileArt<{ prizes: number[]; opened: number | null }>;
