import { useEffect } from "preact/hooks";
import { people, personCalled, syncPeople } from "../household/people";
import { PAINTS, Token } from "../pieces/Token";
import type { DraftSeat, DraftSheet } from "../protocol";
import { Select, upTo } from "../ui/fields";
import { UNIT } from "../unit";
import { plain, say, t, thousands } from "../words";
import { change, draft, seatsOf } from "./draft";

type Count = "money" | "notes" | "chips" | "white" | "kicker";

const from0 = (most: number, step = 1) => [0, ...upTo(most).map((n) => n * step)];

const COUNTS: [Count, number[], (count: number) => string][] = [
  ["money", from0(150, UNIT), thousands],
  ["notes", from0(24), (count) => t("result.notes", { count })],
  ["chips", from0(15), (count) => t("result.chips", { count })],
  ["white", from0(4), (count) => t("position.white.count", { count })],
  ["kicker", from0(4), (count) => t("position.kicker.count", { count })],
];

/** Who plays, in which colour, and what they have. */
export function Players({ sheet }: { sheet: DraftSheet }) {
  const now = draft.value;
  const cards = seatsOf(now);
  useEffect(() => void syncPeople(), []);
  /** Whoever had the colour gets this seat's in exchange. */
  function edit(seat: number, part: DraftSeat) {
    const seats = cards.map(({ paint }, n) => ({
      ...now.seats[n],
      paint: paint === part.paint ? cards[seat].paint : paint,
      ...(n === seat && part),
    }));
    change({ seats });
  }
  return (
    <div class="card stack">
      <p class="small">{t("position.order")}</p>
      {sheet.draft.seats.slice(0, now.players).map((usual, seat) => {
        const given = now.seats[seat] ?? {};
        const { name, paint } = cards[seat];
        const names = new Set([given.name ?? "", ...people.value.map((person) => person.name), ""]);
        return (
          <div key={seat} class="purse">
            <div class="purse-row">
              <Token paint={paint} />
              <Select
                bare
                label={t("position.paint", { number: seat + 1 })}
                value={paint}
                choices={PAINTS.map((paint) => [paint, say(`colour.${paint}`)])}
                onChange={(paint) => edit(seat, { paint })}
              />
              {names.size > 1 && (
                <Select
                  bare
                  label={t("position.person", { number: seat + 1 })}
                  value={given.name ?? ""}
                  choices={[...names].sort().map((choice) => [choice, plain(choice) || "—"])}
                  onChange={(name) =>
                    edit(seat, { name, paint: personCalled(name)?.paint ?? paint })
                  }
                />
              )}
            </div>
            <div class="purse-row">
              {COUNTS.filter(([key]) => usual[key] !== null).map(([key, values, spell]) => {
                const value = given[key] ?? usual[key] ?? 0;
                return (
                  <Select
                    key={key}
                    bare
                    label={t(`position.${key}`, { who: name })}
                    value={value}
                    choices={[...new Set([...values, value])].map((number) => [
                      number,
                      spell(number),
                    ])}
                    onChange={(count) => edit(seat, { [key]: count })}
                  />
                );
              })}
            </div>
          </div>
        );
      })}
    </div>
  );
}
