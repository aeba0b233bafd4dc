import { useChoice, useOffer, useTargets } from "../board/choosing";
import { useGame } from "../board/context";
import { leadGained } from "../boulevard/Goal";
import { SlotButton } from "../boulevard/SlotButton";
import { describeMove, describeStanding, noteOf } from "../describe";
import { Coins, Fate } from "../pieces/Coins";
import { Die } from "../pieces/Die";
import { Chip } from "../pieces/Note";
import { scatter } from "../pieces/scatter";
import { Token } from "../pieces/Token";
import type { Option, RolledDie, Standing } from "../protocol";
import { classes } from "../ui/classes";
import { upTo } from "../ui/fields";
import { t, thousands } from "../words";

export function Roll() {
  const { board } = useGame();
  const { options } = useChoice();
  const placements = options.filter((option) => option.move.place);
  useTargets(placements, (option) => option.move.place);
  const pass = options.find(({ move }) => move.pass || move.skip);
  const groups = new Set(board.roll.map((die) => die.face)).size + Number(!!pass);
  return (
    <div class="roll" data-dice={board.roll.length} style={{ "--groups": groups }}>
      {upTo(6).map((face) => {
        const dice = board.roll.filter((die) => die.face === face);
        const option = placements.find((placement) => placement.move.place === face);
        const slot = options.find((option) => option.move.slot === face);
        return (
          dice.length > 0 && (
            <span key={face} class="with-slot">
              <Group face={face} dice={dice} option={option} />
              {slot && <SlotButton option={slot} />}
            </span>
          )
        );
      })}
      {pass && <Pass option={pass} />}
    </div>
  );
}

function Group({ face, dice, option }: { face: number; dice: RolledDie[]; option?: Option }) {
  const { board, table, frame, guide, nameOf, paintOf } = useGame();
  const offer = useOffer(option);
  const after = option?.preview[0];
  const flying = frame.flights.some((flight) => flight.die?.face === face);
  const special = dice
    .filter(({ colour, size }) => colour !== board.turn || size === "big")
    .map(({ colour }) => (colour === board.turn ? t("die.big") : nameOf(colour)));
  const counted =
    t("roll.group", { count: dice.length, face }) +
    (special.length ? ` (${special.join(", ")})` : "");
  const label =
    option && after
      ? `${describeMove(option, "place", table.seats)}: ${counted}. ${describeStanding(after, table.seats)}`
      : counted;
  return (
    <button
      type="button"
      class={classes("group", {
        flying,
        suggested: guide?.pick === face,
        played: guide?.played === face,
      })}
      data-casino={face}
      {...offer}
    >
      <span class="unseen">{label}</span>
      <span class="group-dice" data-count={dice.length}>
        {dice.map((die, n) => (
          <span
            key={n}
            class="tumble"
            data-rolled={`${die.colour}-${die.size}-${face}`}
            style={scatter(board.round * 13 + board.roll.length, face * 12 + n)}
          >
            <Die paint={paintOf(die.colour)} face={face} size={die.size} />
            {board.options.solo && <Token paint={paintOf(die.colour)} />}
          </span>
        ))}
      </span>
      {option && guide?.chanceOf ? (
        <span class="gain up">{guide.chanceOf(option.move)}</span>
      ) : (
        <Gain before={board.casinos[face - 1]} after={after} />
      )}
    </button>
  );
}

/** What placing a number would change for the player, if the round ended now. */
function Gain({ before, after }: { before: Standing; after?: Standing }) {
  const { board, kids } = useGame();
  const ours = (casino?: Standing) => casino?.stakes.find((stake) => stake.colour === board.turn);
  const stake = ours(after);
  const taken = after ? (stake?.note ?? 0) - (ours(before)?.note ?? 0) : 0;
  // What the rivals gain in the solo game, the player loses.
  const together = board.options.solo && board.options.beat === "together";
  const gain = together && after ? leadGained(board, before, after) : taken;
  const rainbow = after && stake && noteOf(after, stake) === 0;
  const shown = () => {
    if (!after) return "\u00a0";
    if (rainbow && gain >= 0) return <span class="takes rainbow">?</span>;
    if (kids)
      return stake?.tied ? <Fate fate="tied" /> : gain > 0 ? <Coins amount={gain} /> : "\u00a0";
    if (!gain && stake?.tied) return t("stake.tie");
    return t(gain < 0 ? "roll.loss" : "roll.gain", { sum: thousands(gain) });
  };
  return <span class={`gain ${gain > 0 ? "up" : ""}`}>{shown()}</span>;
}

function Pass({ option }: { option: Option }) {
  const { guide } = useGame();
  return (
    <button
      type="button"
      class={classes("group pass", { suggested: guide?.pick === 0 })}
      {...useOffer(option, !!option.move.pass)}
    >
      {!!option.move.pass && <span class="unseen">{t("move.pass")}</span>}
      <span class="group-dice">{option.move.pass ? <Chip /> : t("move.skip.barred")}</span>
      <span class="gain">{option.move.pass ? t("roll.pass") : "\u00a0"}</span>
    </button>
  );
}
