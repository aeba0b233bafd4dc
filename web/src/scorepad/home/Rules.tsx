import { personById, personCalled } from "../../household/people";
import type { LogHead } from "../../protocol";
import { Select, Switch, upTo } from "../../ui/fields";
import { plain, t } from "../../words";
import { colourName } from "../describe";
import { MOST_ROUNDS, type Settings } from "../log";
import { boxOf, CHILDREN, MOST_EXTRA_DICE } from "../rules/boxes";

interface Props {
  head: LogHead;
  /** The last round that has an entry. */
  reached?: number;
  onChange: (part: Settings) => void;
  onDice: (place: number, count: number) => void;
}

export const Rules = ({ head, reached = 1, onChange, onDice }: Props) => (
  <div>
    <Children {...{ head, reached, onChange, onDice }} />
    <Select
      label={t("rule.rounds")}
      value={head.rounds}
      choices={upTo(MOST_ROUNDS)
        .slice(reached - 1)
        .map((rounds): [number, string] => [rounds, String(rounds)])}
      onChange={(rounds) => onChange({ rounds })}
    />
    {head.edition === "boulevard" && (
      <>
        <Switch label={t("pad.rule.slot")} on={head.slot} onChange={(slot) => onChange({ slot })} />
        <Switch
          label={t("pad.rule.bonus")}
          on={head.bonus}
          onChange={(bonus) => onChange({ bonus })}
        />
      </>
    )}
    <Switch
      label={t("pad.rule.steps")}
      on={!!head.steps}
      onChange={(steps) => onChange({ steps })}
    />
    <Switch
      label={t("pad.rule.face_up")}
      on={head.face_up}
      onChange={(face_up) => onChange({ face_up })}
    />
  </div>
);

/** A short, open game in coins and without tiles, and extra dice for anyone. */
function Children({ head, reached, onChange, onDice }: Required<Props>) {
  const players = head.edition === "solo" ? [] : head.players;
  function choose(children: boolean) {
    const usual = boxOf(head.edition).rounds;
    const rounds = Math.max(reached, children ? Math.min(usual, CHILDREN.rounds) : usual);
    onChange({ children, rounds, face_up: children });
    for (const [place, { name, person }] of players.entries()) {
      const { child } = personById(person) ?? personCalled(name) ?? {};
      if (child) onDice(place, children ? CHILDREN.extraDice : 0);
    }
  }
  return (
    <>
      <Switch label={t("children.button")} on={!!head.children} onChange={choose} />
      {head.children && <p class="small">{t("pad.rule.children")}</p>}
      {players.length > 0 && (
        <details class="pad-extra" open={!!head.children}>
          <summary>{t("children.extra")}</summary>
          {players.map(({ name, paint, extra_dice }, place) => (
            <Select
              key={place}
              label={t("pad.rule.extra_dice", { who: plain(name) || colourName(paint) })}
              value={extra_dice ?? 0}
              choices={[0, ...upTo(MOST_EXTRA_DICE)].map((count) => [count, `+${count}`])}
              onChange={(count) => onDice(place, count)}
            />
          ))}
        </details>
      )}
    </>
  );
}
