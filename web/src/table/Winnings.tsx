import { useGame } from "../board/context";
import { Die } from "../pieces/Die";
import { Takings } from "../pieces/Takings";
import { Token } from "../pieces/Token";
import type { Ending as Result } from "../protocol";
import { upTo } from "../ui/fields";
import { t } from "../words";

/** One player's game in figures. */
export function Sheet({ seat, ending }: { seat: number; ending: Result }) {
  const { board, nameOf, paintOf } = useGame();
  const { tiles, bonus_cards, solo } = board.options;
  return (
    <section class="card" data-paint={paintOf(seat)}>
      <h3>
        <Token paint={paintOf(seat)} />
        <bdi>{nameOf(seat)}</bdi>
      </h3>
      <Takings
        name={`${seat + 1}. ${nameOf(seat)}`}
        takings={ending.takings.filter((taking) => taking.seat === seat)}
        rounds={upTo(board.round)}
        casinos={board.casinos.length}
        elsewhere={bonus_cards ? t("ending.bonus") : tiles.length ? t("ending.tiles") : undefined}
        chips={board.chips[seat]}
      />
      {!solo && <Rolls counts={ending.rolls[seat]} />}
    </section>
  );
}

/** How often each number came up, against the sixth of all dice that is expected. */
function Rolls({ counts }: { counts: number[] }) {
  const expected = counts.reduce((sum, count) => sum + count) / 6;
  const top = Math.max(...counts, 1);
  return (
    <figure class="rolls">
      <figcaption>{t("ending.rolls", { expected: expected.toFixed(1) })}</figcaption>
      <ul style={{ "--expected": expected / top }}>
        {counts.map((count, n) => (
          <li key={n} style={{ "--share": count / top }}>
            <span class="bar" />
            <span role="img" aria-label={t("roll.group", { count, face: n + 1 })}>
              <Die paint="ivory" face={n + 1} />
              {count}
            </span>
          </li>
        ))}
      </ul>
    </figure>
  );
}
