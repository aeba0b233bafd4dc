// A review's one list: the mistakes, and the turning points that were not mistakes.

import { signal } from "@preact/signals";
import { seatName } from "../describe";
import { describeDecision, points } from "../hints/describe";
import { Token } from "../pieces/Token";
import type { Decision, Reviewed } from "../protocol";
import { Select } from "../ui/fields";
import { t } from "../words";

const FEW = 6;
const EVERYONE = -1;

/** Outside the page, so that it is still set after a puzzle. */
const filter = signal({ table: "", whose: EVERYONE, all: false });

/** Where this device sat, at a table that several shared. */
export const ownSeats = signal<Record<string, number[] | undefined>>({});

function filterOf({ table }: Reviewed) {
  if (filter.value.table === table.id) return filter.value;
  const whose =
    ownSeats.value[table.id]?.[0] ?? table.seats.findIndex((seat) => !seat.bot && !seat.elsewhere);
  return { table: table.id, whose, all: false };
}

export const isError = ({ grade }: Decision): boolean => grade === "mistake" || grade === "blunder";

/** The places of the mistakes that pass the filter, the worst first. */
export function mistakesOf(reviewed: Reviewed): number[] {
  const { decisions } = reviewed.review;
  const { whose } = filterOf(reviewed);
  return [...decisions.keys()]
    .filter((n) => isError(decisions[n]) && [EVERYONE, decisions[n].seat].includes(whose))
    .sort((one, other) => decisions[other].loss - decisions[one].loss);
}

export function Mistakes(reviewed: Reviewed) {
  const { table, review } = reviewed;
  const { seats } = table;
  const set = filterOf(reviewed);
  const change = (part: Partial<typeof set>) => {
    filter.value = { ...set, ...part };
  };
  const path = (decision: number) => `#/review/${table.id}/${decision + 1}`;
  const mistakes = mistakesOf(reviewed);
  const shown = set.all ? mistakes : mistakes.slice(0, FEW);
  const flagOf = (decision: number) =>
    1 +
    review.turning_points.findIndex(
      (point) => point.decision === decision && point.cause === "move",
    );
  return (
    <section class="card stack">
      <div class="spread">
        <h2>{t("review.mistakes")}</h2>
        <Select
          bare
          label={t("review.whose")}
          value={set.whose}
          choices={[
            [EVERYONE, t("review.everyone")],
            ...seats.map((seat, n): [number, string] => [n, seatName(seat)]),
          ]}
          onChange={(whose) => change({ whose })}
        />
      </div>
      {!mistakes.length && <p>{t("review.no_mistakes")}</p>}
      <ol class="moments">
        {shown.map((number) => {
          const decision = review.decisions[number];
          const { round, seat, question, grade, loss, puzzle } = decision;
          const facts = {
            round,
            who: seatName(seats[seat]),
            move: describeDecision(decision, question, seats),
            grade: t(`review.grade.${grade}`),
            cost: points(-loss),
          };
          return (
            <li key={number}>
              {flagOf(number) ? (
                <span class="flag">{flagOf(number)}</span>
              ) : (
                <Token paint={seats[seat].paint} />
              )}
              <a href={path(number)}>{t("review.mistake", facts)}</a>
              {puzzle && (
                <a class="button" href={`${path(number)}/try`}>
                  {t("review.retry")}
                </a>
              )}
            </li>
          );
        })}
        {review.turning_points.map(({ decision, seat, swing, cause }, n) => {
          if (cause === "move" && shown.includes(decision)) return null;
          const { round, seat: mover } = review.decisions[decision];
          const kind = cause === "move" && seat === mover ? "own" : cause;
          const facts = {
            round,
            who: seatName(seats[mover]),
            whose: seatName(seats[seat]),
            swing: (100 * Math.abs(swing)).toFixed(1),
          };
          return (
            <li key={`turn${n}`}>
              <span class="flag">{n + 1}</span>
              <a href={path(decision)}>
                {t(`review.turn.${kind}.${swing > 0 ? "up" : "down"}`, facts)}
              </a>
            </li>
          );
        })}
      </ol>
      {shown.length < mistakes.length && (
        <button type="button" class="quiet" onClick={() => change({ all: true })}>
          {t("start.more", { count: mistakes.length - FEW })}
        </button>
      )}
    </section>
  );
}
