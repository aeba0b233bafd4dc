import { Select, Switch, upTo } from "../../ui/fields";
import { t } from "../../words";
import { type Head, MOST_ROUNDS } from "../log";

interface Props {
  head: Head;
  /** The last round that has an entry. */
  reached?: number;
  onChange: (part: Partial<Head>) => void;
}

export const Rules = ({ head, reached = 1, onChange }: Props) => (
  <div>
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
      label={t("pad.rule.face_up")}
      on={head.face_up}
      onChange={(face_up) => onChange({ face_up })}
    />
  </div>
);
