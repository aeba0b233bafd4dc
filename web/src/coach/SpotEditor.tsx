import { Die } from "../pieces/Die";
import { Note } from "../pieces/Note";
import { PAINTS, type Paint, Token } from "../pieces/Token";
import type { EditionCard } from "../protocol";
import { Select, upTo } from "../ui/fields";
import { UNIT } from "../unit";
import { money, say, t } from "../words";
import { coloursOf, type Draft, type Spot, unplaced, type Who } from "./position";

const MOST_NOTES = 9;

export const paintOf = (who: Who): Paint => (typeof who === "number" ? PAINTS[who] : who);
export const nameOf = (who: Who): string => say(`colour.${paintOf(who)}`);

interface Props {
  casino: number;
  draft: Draft;
  edition: EditionCard;
  onChange: (spot: Spot) => void;
}

/** One casino's notes and dice. */
export function SpotEditor({ casino, draft, edition, onChange }: Props) {
  const spot = draft.casinos[casino - 1];
  const { defaults } = edition;
  const values = upTo(defaults.hundreds || defaults.money === "pairs" ? 10 : 9).slice(
    defaults.money === "pairs" ? 2 : 0,
  );
  const setNotes = (notes: number[]) => onChange({ ...spot, notes: notes.sort((a, b) => b - a) });
  return (
    <section class="card spot" data-casino={casino} aria-label={t("casino.numbered", { casino })}>
      <div class="spot-notes">
        <Die paint="ivory" face={casino} />
        {spot.notes.map((note, n) => (
          <button
            key={n}
            type="button"
            onClick={() => setNotes(spot.notes.filter((_, other) => other !== n))}
          >
            <span class="unseen">{t("position.remove_note", { note, casino })}</span>
            <Note value={note} />
          </button>
        ))}
        <Select
          bare
          label={t("position.add_note.at", { casino })}
          disabled={spot.notes.length >= MOST_NOTES}
          value={0}
          choices={[
            [0, t("position.add_note")],
            ...values.map((n): [number, string] => [n * UNIT, money(n * UNIT)]),
          ]}
          onChange={(note) => note && setNotes([...spot.notes, note])}
        />
      </div>
      {coloursOf(draft, edition).map((who) => {
        const [count, free] = [spot.small[who] ?? 0, unplaced(draft, who, edition)];
        const facts = { who: nameOf(who), casino };
        const add = (more: number) =>
          onChange({ ...spot, small: { ...spot.small, [who]: count + more } });
        const here = spot.big.includes(who);
        return (
          <div key={who} class="stepper">
            <Token paint={paintOf(who)} />
            <button
              type="button"
              aria-label={t("position.fewer", facts)}
              disabled={!count}
              onClick={() => add(-1)}
            >
              −
            </button>
            <output>{count}</output>
            <button
              type="button"
              aria-label={t("position.more", facts)}
              disabled={free.small < 1}
              onClick={() => add(1)}
            >
              +
            </button>
            {!!defaults.big_die && who !== "white" && (
              <button
                type="button"
                class="big-here"
                aria-label={t("position.big", facts)}
                aria-pressed={here}
                disabled={!here && !free.big}
                onClick={() =>
                  onChange({
                    ...spot,
                    big: here ? spot.big.filter((one) => one !== who) : [...spot.big, who],
                  })
                }
              >
                <Die paint={paintOf(who)} face={casino} size="big" />
              </button>
            )}
          </div>
        );
      })}
    </section>
  );
}
