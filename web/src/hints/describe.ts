import { describeMove, nameOf } from "../describe";
import type { Reason, SeatCard, Weighed } from "../protocol";
import { language, say, t } from "../words";

/** A name as it stands inside a sentence. */
function nameInside(who: Reason["who"], seats: SeatCard[]): string {
  if (who === "white" || who === "neutral") return say(`colour.${who}.inside`);
  return who === null ? "" : nameOf(who, seats);
}

export const describeReasons = (reasons: Reason[], seats: SeatCard[]): string =>
  reasons
    .map((reason) =>
      say(`reason.${reason.kind}`, { ...reason, who: nameInside(reason.who, seats) }),
    )
    .join(t("reason.separator"));

/** A move, with the tile that asked for it. */
export function describeDecision(
  decision: Pick<Weighed, "move">,
  question: string,
  seats: SeatCard[],
): string {
  const move = describeMove(decision, question, seats);
  const [tile, part] = question.split(".");
  return part ? t("review.at_tile", { tile, move }) : move;
}

const spelt = (value: number, more: Intl.NumberFormatOptions) =>
  value.toLocaleString(language.value, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    ...more,
  });

export const percent = (chance: number): string => spelt(chance, { style: "percent" });

/** A change in winning chance, in percentage points. */
export const points = (change: number): string =>
  spelt(100 * change, { signDisplay: "exceptZero" }).replace("-", "−");

export const sameMove = (one: object, other: object): boolean =>
  JSON.stringify(one) === JSON.stringify(other);
