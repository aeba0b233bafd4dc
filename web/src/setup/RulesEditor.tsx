import type { Seat } from "../faces/seats";
import { HouseRules, type Rules } from "../options/HouseRules";
import { Modules } from "../options/Modules";
import type { Home } from "../protocol";
import { Boxes } from "./Boxes";
import { boxOf } from "./setupDraft";

interface Props {
  home: Home;
  edition: string;
  rules: Rules;
  /** Some rules apply only to so many players. */
  seats: Seat[];
  onChange: (edition: string, rules: Rules) => void;
}

/** The box and its rules, for seats that are settled elsewhere. `houseRules` makes them options. */
export function RulesEditor({ home, edition, rules, seats, onChange }: Props) {
  const card = home.editions.find((card) => card.name === edition) ?? home.editions[0];
  const onRules = (changed: Rules) => onChange(edition, changed);
  return (
    <div class="stack">
      <Boxes
        editions={home.editions}
        edition={edition}
        forGroup={seats.length > 1}
        onBox={(box) => box !== boxOf(edition) && onChange(box, {})}
        onVariant={(variant) => onChange(variant, rules)}
      />
      <Modules edition={card} rules={rules} onRules={onRules} />
      <HouseRules edition={card} tiles={home.tiles} rules={rules} seats={seats} onRules={onRules} />
    </div>
  );
}
