import { describeMove } from "../describe";
import { Card } from "../pieces/Card";
import { Die } from "../pieces/Die";
import { Chip } from "../pieces/Note";
import type { Hint, SeatCard, Weighed } from "../protocol";
import { t } from "../words";
import { describeReasons, percent } from "./describe";

interface Props {
  hint: Hint;
  question: string | null;
  seats: SeatCard[];
  onPick?: (move: Weighed["move"]) => void;
}

/** Each move with its winning chance and its reasons, the best first. */
export function Choices({ hint, question, seats, onPick }: Props) {
  const best = hint.moves[0].value;
  const top = Math.max(...hint.moves.map((weighed) => weighed.value), 0.01);
  const worse = hint.moves.find((weighed) => weighed.edge);
  const Row = onPick ? "button" : "div";
  return (
    <>
      {hint.lost && <p class="verdict">{t(hint.exact ? "hint.lost" : "hint.all_but_lost")}</p>}
      {!hint.lost && worse?.edge && (
        <p class="verdict">
          {t("hint.why", {
            move: describeMove(worse, question, seats),
            reason: describeReasons([worse.edge], seats),
          })}
        </p>
      )}
      <ol class="choices">
        {hint.moves.map(({ move, value, reasons }, n) => (
          <li key={n} class={n ? undefined : "best"} style={{ "--share": value / top }}>
            <Row type={onPick && "button"} onClick={onPick && (() => onPick(move))}>
              <Picture move={move} />
              <span class="choice-words">
                <b>{describeMove({ move }, question, seats)}</b>
                <span class="reasons">{describeReasons(reasons, seats)}</span>
              </span>
              <span class="chance">
                <b>{percent(value)}</b>
                {hint.lost && !n && <span class="small">{t("hint.richest")}</span>}
                {!hint.lost && best - value <= hint.noise + 1e-6 && (
                  <span class="small">{t(n ? "hint.close" : "hint.best")}</span>
                )}
              </span>
            </Row>
          </li>
        ))}
      </ol>
      <p class="small">
        {hint.exact
          ? t("hint.exact")
          : t(hint.rough ? "hint.rough" : "hint.estimate", {
              noise: Math.max(0.1, 100 * hint.noise).toFixed(1),
            })}{" "}
        {t("hint.as_now")}
      </p>
    </>
  );
}

function Picture({ move }: Pick<Weighed, "move">) {
  const casino = move.slot ? 7 : Number(move.place);
  if (move.pass) return <Chip />;
  if (move.card) return <Card kind="action" face={String(move.card)} />;
  return casino ? (
    <span data-casino={casino}>
      <Die paint="ivory" face={casino} />
    </span>
  ) : null;
}
