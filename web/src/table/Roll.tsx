import { Die } from "../pieces/Die";
import { Chip } from "../pieces/Note";
import type { Option, RolledDie } from "../protocol";
import { tellMove, tellStanding } from "../telling";
import { upTo } from "../ui/fields";
import { money, t, thousands } from "../words";
import { useChoice, useOffer, useTargets } from "./choosing";
import { useGame } from "./context";

/** Where a die lands before the dice sort themselves. Only for show, and the same on a redraw. */
export function scatter(at: number, die: number) {
  const jitter = (salt: number) => Math.sin(at * 91.7 + die * 37.3 + salt * 11.1);
  return {
    "--x": `${jitter(1) * 5}em`,
    "--y": `${jitter(2) * 0.9}em`,
    "--spin": `${jitter(3) * 50}deg`,
  };
}

export function Roll() {
  const { board } = useGame();
  const { options } = useChoice();
  const placements = options.filter((option) => option.move.place);
  useTargets(placements, (option) => option.move.place);
  const pass = options.find((option) => !option.move.place);
  return (
    <div class={`roll ${board.roll.length > 9 ? "many" : ""}`} data-dice={board.roll.length}>
      {upTo(6).map((face) => {
        const dice = board.roll.filter((die) => die.face === face);
        const option = placements.find((one) => one.move.place === face);
        return dice.length > 0 && <Group key={face} face={face} dice={dice} option={option} />;
      })}
      {pass && <Pass option={pass} />}
    </div>
  );
}

function Group({ face, dice, option }: { face: number; dice: RolledDie[]; option?: Option }) {
  const { board, table, frame, paintOf } = useGame();
  const offer = useOffer(option);
  const takings = (casino = board.casinos[face - 1]) =>
    casino.stakes.find((stake) => stake.colour === board.turn)?.note ?? 0;
  const after = option?.preview[0];
  const gain = after ? takings(after) - takings() : 0;
  const tied = after?.stakes.some((stake) => stake.colour === board.turn && stake.tied);
  const flying = frame.flights.some((flight) => flight.die?.face === face);
  const counted = t("roll.group", { count: dice.length, face });
  const label =
    option && after
      ? `${tellMove(option, "place")}: ${counted}. ${tellStanding(after, table.seats)}`
      : counted;
  return (
    <button type="button" class={`group ${flying ? "flying" : ""}`} data-casino={face} {...offer}>
      <span class="unseen">{label}</span>
      <span class="group-dice" data-count={dice.length}>
        {dice.map((die, n) => (
          <span
            key={n}
            class="tumble"
            data-rolled={`${die.colour}-${die.size}-${face}`}
            style={scatter(table.at, face * 12 + n)}
          >
            <Die paint={paintOf(die.colour)} face={face} size={die.size} />
          </span>
        ))}
      </span>
      <span class={`gain ${gain > 0 ? "up" : ""}`}>
        {gain
          ? t(gain > 0 ? "roll.gain" : "roll.loss", { sum: thousands(gain) })
          : tied
            ? t("stake.tie")
            : option
              ? t("roll.gain", { sum: money(0) })
              : "\u00a0"}
      </span>
    </button>
  );
}

function Pass({ option }: { option: Option }) {
  return (
    <button type="button" class="group pass" {...useOffer(option, !!option.move.pass)}>
      {!!option.move.pass && <span class="unseen">{t("move.pass")}</span>}
      <span class="group-dice">{option.move.pass ? <Chip /> : t("move.skip.barred")}</span>
      <span class="gain">{option.move.pass ? t("roll.pass") : "\u00a0"}</span>
    </button>
  );
}
