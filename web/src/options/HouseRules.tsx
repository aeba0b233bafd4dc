import type { Seat } from "../faces/seats";
import { notesIn, PILES } from "../pieces/piles";
import { TileEmblem } from "../pieces/TileEmblem";
import type { EditionCard } from "../protocol";
import { Select, Switch, upTo } from "../ui/fields";
import { UNIT } from "../unit";
import { money, plain, say, t } from "../words";
import { modulesOf } from "./Modules";

export type Rules = Record<string, unknown>;

const MOST_WITH_NEUTRAL = 4;
const numbers = (most: number) => upTo(most).map((n): [number, string] => [n, String(n)]);
const usualRules = (edition: EditionCard, seats: number): Rules => ({
  ...edition.defaults,
  ...(seats === 2 ? edition.for_two : {}),
});

/** Which options make sense beside the others. The rest are neither shown nor sent. */
function applies(name: string, now: Rules, seats: number): boolean {
  if (name === "minimum" || name === "pile") return now.money === "notes";
  if (["level", "rivals", "early_rivals", "beat"].includes(name)) return now.solo === true;
  if (name === "tie_break") return !(now.solo && now.beat === "together");
  if (name === "rainbow_worth") return now.rainbow === true;
  if (name === "spare_white") return now.phantom === true && seats === 3;
  if (name === "tile_casinos") return now.tiles !== false;
  return name !== "neutral" || seats <= MOST_WITH_NEUTRAL;
}

/** A pile by the box that it came in, if any. */
export function describePile(pile: unknown): string {
  const [year] = Object.entries(PILES).find(([, box]) => String(box) === String(pile)) ?? ["own"];
  return say(`rule.pile.${year}`, { count: notesIn(pile) });
}

export function houseRules(edition: EditionCard, seats: number, rules: Rules): Rules {
  const now = { ...usualRules(edition, seats), ...rules };
  return Object.fromEntries(Object.entries(rules).filter(([name]) => applies(name, now, seats)));
}

interface Props {
  edition: EditionCard;
  tiles: string[];
  rules: Rules;
  seats: Seat[];
  onRules: (rules: Rules) => void;
  /** Without it, who starts and each seat's dice are left out. */
  onSeats?: (edit: (seat: number) => Partial<Seat>) => void;
}

export function HouseRules({ edition, tiles, rules, seats, onRules, onSeats }: Props) {
  const usual = usualRules(edition, seats.length);
  const now = { ...usual, ...rules };
  const without = (name: string) =>
    Object.fromEntries(Object.entries(rules).filter(([rule]) => rule !== name));
  const set = (name: string) => (value: unknown) =>
    onRules(String(value) === String(usual[name]) ? without(name) : { ...rules, [name]: value });
  const shown = (name: string) => applies(name, now, seats.length);
  const toggle = (name: string) =>
    shown(name) && (
      <Switch label={say(`rule.${name}`)} on={now[name] === true} onChange={set(name)} />
    );
  const select = (name: string, choices: [unknown, string][]) =>
    shown(name) && (
      <Select
        label={say(`rule.${name}`)}
        value={now[name]}
        choices={choices}
        onChange={set(name)}
      />
    );
  const worded = (name: string, ...values: unknown[]) =>
    select(
      name,
      values.map((value) => [value, say(`rule.${name}.${value}`)]),
    );
  const solo = now.solo === true;
  const scaled = now.scaled_minimum || seats.length > 5;
  const minimums = upTo(15).map((n): [number, string] => [n * UNIT, money(n * UNIT)]);
  const piles = new Map([...Object.values(PILES), now.pile].map((pile) => [String(pile), pile]));
  const byLevel = (name: string, label: string, most: number) => (
    <Select<unknown>
      label={label}
      value={rules[name] ?? null}
      choices={[[null, t("rule.dice.level")], ...numbers(most)]}
      onChange={(value) => onRules(value ? { ...rules, [name]: value } : without(name))}
    />
  );
  const modules: string[] = modulesOf(edition.name);
  const elsewhere = (name: string) => name === "level" || modules.includes(name);
  const count =
    Object.keys(houseRules(edition, seats.length, rules)).filter((name) => !elsewhere(name))
      .length +
    seats.filter((seat) => seat.dice).length +
    seats.filter((seat) => seat.starts).length;
  const chosen = Array.isArray(now.tiles) ? (now.tiles as string[]) : null;

  return (
    <details class="card">
      <summary>{t(count ? "rule.title.changed" : "rule.title", { count })}</summary>
      {select("rounds", numbers(10))}
      {scaled && shown("minimum") ? (
        <Select<unknown>
          label={t("rule.minimum")}
          value={rules.minimum ?? null}
          choices={[[null, t("rule.minimum.scaled")], ...minimums]}
          onChange={(minimum) => onRules(minimum ? { ...rules, minimum } : without("minimum"))}
        />
      ) : (
        select("minimum", minimums)
      )}
      {select(
        "pile",
        [...piles.values()].map((pile) => [pile, describePile(pile)]),
      )}
      {select(
        "rainbow_worth",
        [4 * UNIT, 0].map((worth) => [worth, money(worth)]),
      )}
      {toggle("face_up")}
      {solo && byLevel("dice", t("rule.dice", { who: seats[0]?.name ?? "" }), 12)}
      {select("rivals", numbers(5).slice(3))}
      {solo && byLevel("early_rivals", t("rule.early_rivals"), 2)}
      {worded("beat", "together", "each")}
      {!solo && onSeats && (
        <Select
          label={t("rule.first")}
          value={seats.findIndex((seat) => seat.starts)}
          choices={[
            [-1, t("rule.first.drawn")],
            ...seats.map((seat, n): [number, string] => [n, plain(seat.name)]),
          ]}
          onChange={(first) => onSeats((n) => ({ starts: n === first }))}
        />
      )}
      {!solo &&
        onSeats &&
        seats.map((seat, number) => (
          <Select
            key={seat.paint}
            label={t("rule.dice", { who: seat.name })}
            value={seat.dice ?? 8}
            choices={numbers(12)}
            onChange={(dice) =>
              onSeats((n) => (n === number ? { dice: dice === 8 ? null : dice } : {}))
            }
          />
        ))}
      {worded("spare_white", "rolled", "shared")}
      <h3>{t("rule.royale")}</h3>
      {!modules.length && toggle("big_die")}
      {toggle("chips")}
      {"neutral" in edition.for_two
        ? shown("neutral") && (
            // Guests may yet join, so a choice is kept even if it is the usual one for these seats.
            <Select<unknown>
              label={t("rule.neutral")}
              value={rules.neutral ?? "usual"}
              choices={["usual", true, false].map((value) => [value, say(`rule.neutral.${value}`)])}
              onChange={(neutral) =>
                onRules(neutral === "usual" ? without("neutral") : { ...rules, neutral })
              }
            />
          )
        : toggle("neutral")}
      {worded("money", "notes", "pairs")}
      {worded("starter", "left", "top_card")}
      {worded("tie_break", "notes", "notes_and_chips")}
      <Select<unknown>
        label={t("rule.tiles")}
        value={chosen ? "chosen" : now.tiles}
        choices={[false, true, "chosen"].map((value) => [value, say(`rule.tiles.${value}`)])}
        onChange={(value) => set("tiles")(value === "chosen" ? tiles : value)}
      />
      {worded("tile_casinos", 3, 6)}
      {chosen && (
        <div class="tile-choice">
          {tiles.map((tile) => (
            <label key={tile} title={say(`tile.${tile}.rule`)}>
              <input
                type="checkbox"
                checked={chosen.includes(tile)}
                onChange={() =>
                  set("tiles")(
                    tiles.filter((listed) => chosen.includes(listed) !== (listed === tile)),
                  )
                }
              />
              <TileEmblem id={tile} />
              {t("rule.tile", { tile })}
            </label>
          ))}
        </div>
      )}
      {count > 0 && (
        <button
          type="button"
          class="quiet"
          onClick={() => {
            onRules(Object.fromEntries(Object.entries(rules).filter(([name]) => elsewhere(name))));
            onSeats?.(() => ({ dice: null, starts: false }));
          }}
        >
          {t("rule.reset")}
        </button>
      )}
    </details>
  );
}
