import { useState } from "preact/hooks";
import { useGame } from "../board/context";
import { Die } from "../pieces/Die";
import type { DraftDie } from "../protocol";
import { upTo } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { t } from "../words";
import { change, draft, withItem } from "./draft";

export function RollEditor({ hand }: { hand: DraftDie[] }) {
  const { paintOf } = useGame();
  const { roll } = draft.value;
  const [tapped, tap] = useState(-1);
  if (!hand.length) return null;
  const placeOf = (n: number) => hand.slice(0, n).filter((die) => die.sort === hand[n].sort).length;
  const faces = hand.map(({ sort }, n) => roll[sort]?.[placeOf(n)] ?? 0);
  const due = hand[tapped] ? tapped : faces.indexOf(0);
  function enter(face: number) {
    const { sort } = hand[due];
    change({ roll: { ...roll, [sort]: withItem(roll[sort] ?? [], placeOf(due), face, 0) } });
    tap(-1);
  }
  return (
    <section class="card stack wide roll-editor">
      <div class="spread">
        <h2>{t("position.roll")}</h2>
        <IconButton
          icon="bin"
          label={t("position.clear_roll")}
          disabled={!faces.some(Boolean)}
          onClick={() => change({ roll: {} })}
        />
      </div>
      <p class="small">{t("position.roll.about")}</p>
      <div class="typed-roll">
        {hand.map(({ colour, size }, n) => (
          <button
            key={n}
            type="button"
            aria-label={t(faces[n] ? "position.die" : "position.die.unset", {
              number: n + 1,
              face: faces[n],
            })}
            aria-pressed={n === due}
            onClick={() => tap(n)}
          >
            <Die paint={paintOf(colour)} face={faces[n]} size={size} />
          </button>
        ))}
      </div>
      <div class="faces">
        {upTo(6).map((face) => (
          <button
            key={face}
            type="button"
            data-casino={face}
            aria-label={t("position.rolled", { face })}
            disabled={due < 0}
            onClick={() => enter(face)}
          >
            <Die paint="ivory" face={face} />
          </button>
        ))}
      </div>
    </section>
  );
}
