import { Card } from "../pieces/Card";
import { Die } from "../pieces/Die";
import { Note } from "../pieces/Note";
import { Token } from "../pieces/Token";
import type { EditionCard } from "../protocol";
import { Icon } from "../ui/Icon";
import { say, t } from "../words";
import type { Rules } from "./HouseRules";

const PICTURES = {
  big_die: () => <Die paint="orange" face={5} size="big" />,
  hundreds: () => <Note value={100000} />,
  scaled_minimum: () => <Icon name="up" />,
  kickers: () => <Die paint="kicker" face={3} />,
  rainbow: () => <Note value={0} />,
  bonus_cards: () => <Card kind="bonus" face={null} />,
  action_cards: () => <Card kind="action" face={null} />,
  slot_machine: () => (
    <span data-casino="7">
      <Die paint="ivory" face={7} />
    </span>
  ),
  phantom: () => <Token paint="white" />,
  five_phantom: () => <Die paint="white" face={5} />,
  more_players: () => <Icon name="people" />,
};
export type Module = keyof typeof PICTURES;
export const MODULES = Object.keys(PICTURES) as Module[];
const FOR_COMPANY = ["kickers", "bonus_cards", "action_cards", "five_phantom", "more_players"];

/** The modules that an edition offers. */
export const modulesOf = (edition: string): Module[] =>
  MODULES.filter(
    (module) => edition === "boulevard" || (edition === "solo" && !FOR_COMPANY.includes(module)),
  );

export function ModulePicture({ name }: { name: Module }) {
  const Picture = PICTURES[name];
  return (
    <span class="module-picture">
      <Picture />
    </span>
  );
}

interface Props {
  edition: EditionCard;
  rules: Rules;
  onRules: (rules: Rules) => void;
}

export function Modules({ edition, rules, onRules }: Props) {
  const offered = modulesOf(edition.name);
  const now = { ...edition.defaults, ...rules };
  if (!offered.length) return null;
  const flip = (name: Module) => {
    const { [name]: _, ...others } = rules;
    onRules(now[name] === edition.defaults[name] ? { ...others, [name]: !now[name] } : others);
  };
  return (
    <details class="card modules">
      <summary>
        {t("modules.title", { count: offered.filter((module) => now[module]).length })}
      </summary>
      {offered.map((name) => (
        <label key={name} class="field">
          <ModulePicture name={name} />
          <span>
            <b>{say(`module.${name}`)}</b>
            <span class="small">{say(`module.${name}.rule`)}</span>
          </span>
          <input type="checkbox" checked={now[name] === true} onChange={() => flip(name)} />
        </label>
      ))}
    </details>
  );
}
