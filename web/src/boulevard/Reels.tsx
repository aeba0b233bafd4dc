import { usePreview } from "../board/Stakes";
import { Die } from "../pieces/Die";
import type { Standing } from "../protocol";
import { upTo } from "../ui/fields";
import { t } from "../words";

/** The slot machine's six reels. One stops on its number when that has been used. */
export function Reels({ now }: { now: Standing }) {
  const closed = now.closed ?? [];
  const aimed = usePreview(now).closed ?? [];
  return (
    <div
      class="reels"
      role="img"
      aria-label={t(closed.length ? "slot.closed" : "slot.open", { numbers: closed })}
    >
      {upTo(6).map((face) => (
        <span
          key={face}
          class={closed.includes(face) ? "closed" : aimed.includes(face) ? "aimed" : ""}
        >
          <Die paint="ivory" face={face} />
        </span>
      ))}
    </div>
  );
}
