// The questions of kickers and action cards, played with the dice themselves.
import { useState } from "preact/hooks";
import { useChoice, useTargets } from "../board/choosing";
import { useGame } from "../board/context";
import { Die } from "../pieces/Die";
import { Token } from "../pieces/Token";
import type { Option, RolledDie } from "../protocol";
import { Pick } from "../tiles/controls";
import { upTo } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { say, t } from "../words";
import { SlotButton } from "./SlotButton";

const nameOfDie = ({ colour, size }: RolledDie) => (typeof colour === "number" ? size : colour);

function Kick() {
  const { paintOf } = useGame();
  return (
    <div class="asks">
      <span class="boot">
        <Die paint="kicker" face={0} />
      </span>
      {useChoice().options.map((option, n) => {
        const { colour, size, face, source } = option.transfers[0];
        return (
          <Pick key={n} option={option}>
            <Token paint={paintOf(colour)} />
            <Die paint={paintOf(colour)} face={face || Number(source.slice(-1))} size={size} />
          </Pick>
        );
      })}
    </div>
  );
}

function Gather() {
  const { options } = useChoice();
  useTargets(options, (option) => option.move.gather);
  return (
    <div class="asks">
      {options.map((option, n) => (
        <span key={n} data-casino={option.move.gather}>
          <Pick option={option}>
            <Die paint="ivory" face={Number(option.move.gather)} />
            <Icon name="undo" />
          </Pick>
        </span>
      ))}
    </div>
  );
}

/** The roll, with like dice once. */
function useSorts(): RolledDie[] {
  const sorts = new Map(useGame().board.roll.map((die) => [`${die.face}${nameOfDie(die)}`, die]));
  return [...sorts.values()].sort((one, other) => one.face - other.face);
}

function Single() {
  const { paintOf } = useGame();
  const { options } = useChoice();
  const find = (verb: string, die: RolledDie): Option | undefined =>
    options.find(({ move }) => move[verb] === die.face && move.die === nameOfDie(die));
  return (
    <div class="asks">
      {useSorts().map((die, n) => {
        const [place, slot] = [find("place", die), find("slot", die)];
        return (
          <span key={n} class="with-slot">
            {place && (
              <Pick option={place}>
                <Die paint={paintOf(die.colour)} face={die.face} size={die.size} />
              </Pick>
            )}
            {slot && <SlotButton option={slot} />}
          </span>
        );
      })}
    </div>
  );
}

function Turn() {
  const { paintOf } = useGame();
  const { options } = useChoice();
  const [held, hold] = useState<RolledDie>();
  const sorts = useSorts();
  const draw = (die: RolledDie, face = die.face) => (
    <Die paint={paintOf(die.colour)} face={face} size={die.size} />
  );
  const label = (die: RolledDie) =>
    t("cards.die", { die: say(`die.${nameOfDie(die)}.one`), face: die.face });
  const turned = (die: RolledDie, to: number) =>
    options.find(
      ({ move }) => move.turn === die.face && move.die === nameOfDie(die) && move.to === to,
    );
  return (
    <div class="asks">
      {(held ? [held] : sorts).map((die) => (
        <button
          key={label(die)}
          type="button"
          class="pick to-turn"
          aria-label={label(die)}
          aria-pressed={!!held}
          onClick={() => hold(held ? undefined : die)}
        >
          {draw(die)}
          {held && <Icon name="again" />}
        </button>
      ))}
      {held &&
        upTo(6).map((to) => {
          const option = turned(held, to);
          return (
            option && (
              <Pick key={to} option={option}>
                {draw(held, to)}
              </Pick>
            )
          );
        })}
    </div>
  );
}

export const ASKS: Record<string, typeof Kick | undefined> = {
  kick: Kick,
  gather: Gather,
  single: Single,
  turn: Turn,
};
