// The few ways in which tiles are played: tap a thing, choose some things, or carry one to a casino.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useChoice, useOffer, useTargets } from "../board/choosing";
import { useGame } from "../board/context";
import { describeMove, describeStanding } from "../describe";
import { Die } from "../pieces/Die";
import type { Option, Transfer } from "../protocol";
import { Icon } from "../ui/Icon";
import { say, t } from "../words";

interface PickProps {
  option: Option;
  kind?: "pick" | "pick named" | "decline";
  /** What to show in place of the move's words. */
  children?: ComponentChildren;
}

export function Pick({ option, kind = "pick", children }: PickProps) {
  const { board, table } = useGame();
  const words = describeMove(option, board.question, table.seats);
  const casinos = option.preview.filter((standing) => standing.name.startsWith("casino"));
  return (
    <button type="button" class={kind} {...useOffer(option, false)}>
      {children ? <span class="unseen">{words}</span> : words}
      {casinos.length > 0 && (
        <span class="unseen">
          .{" "}
          {casinos
            .map((standing) => describeStanding(standing, table.seats) || t("stake.none"))
            .join(" ")}
        </span>
      )}
      {children}
    </button>
  );
}

export function MovedDie({ transfer, face = 1 }: { transfer: Transfer; face?: number }) {
  const { paintOf } = useGame();
  return <Die paint={paintOf(transfer.colour)} face={face} size={transfer.size} />;
}

/** The transfer that an option is about. Any before it make room. */
export const lastTransfer = (option: Option): Transfer =>
  option.transfers[option.transfers.length - 1];

/** One button for each die that could go. */
export const PickDie = ({ options }: { options: Option[] }) => (
  <>
    {options.map((option, n) => (
      <Pick key={n} option={option}>
        <MovedDie transfer={lastTransfer(option)} />
        {say(`die.${lastTransfer(option).size}`)}
      </Pick>
    ))}
  </>
);

export interface Thing {
  label: string;
  face: ComponentChildren;
}

interface CarryProps {
  options: Option[];
  casinoOf: (option: Option) => unknown;
  /** What an option carries. Options with the same label carry the same thing. */
  thingOf: (option: Option) => Thing;
}

/** Take up a thing, then tap a casino. */
export function Carry({ options, casinoOf, thingOf }: CarryProps) {
  const { aim } = useChoice();
  const things = [...new Map(options.map(thingOf).map((thing) => [thing.label, thing])).values()];
  const [held, hold] = useState(things[0].label);
  useTargets(
    options.filter((option) => thingOf(option).label === held),
    casinoOf,
  );
  return (
    <>
      {things.map(({ label, face }) => (
        <button
          key={label}
          type="button"
          class="pick"
          aria-pressed={label === held}
          onClick={() => {
            hold(label);
            aim();
          }}
        >
          <span class="unseen">{label}</span>
          {face}
        </button>
      ))}
      <p class="then">{t("tile.then_casino")}</p>
    </>
  );
}

export function dieThing(option: Option): Thing {
  const transfer = lastTransfer(option);
  const way = option.move.recall ? "recall" : "send";
  return {
    label: say(`die.${way}.${transfer.size}`),
    face: (
      <>
        <MovedDie transfer={transfer} />
        <span>
          <Icon name={way === "send" ? "up" : "down"} />
          {t(`die.${way}`)}
        </span>
      </>
    ),
  };
}

export const Shift = ({ options }: { options: Option[] }) => (
  <Carry options={options} casinoOf={({ move }) => move.send ?? move.recall} thingOf={dieThing} />
);

interface SomeProps {
  things: Thing[];
  /** The option that these chosen things make, if they make one. */
  optionOf: (chosen: number[]) => Option | undefined;
  confirm: string;
  /** Shows the chosen things apart from the others, under these two headings. */
  piles?: [string, string];
}

/** Choose any of some things, then confirm. */
export function Some({ things, optionOf, confirm, piles }: SomeProps) {
  const { aim } = useChoice();
  const [chosen, setChosen] = useState<number[]>([]);
  const option = optionOf(chosen);
  useLayoutEffect(() => aim(option), [option, aim]);
  const buttons = things.map(({ label, face }, n) => (
    <button
      key={n}
      type="button"
      class="pick bare"
      aria-pressed={chosen.includes(n)}
      onClick={() =>
        setChosen(
          chosen.includes(n)
            ? chosen.filter((other) => other !== n)
            : [...chosen, n].sort((a, b) => a - b),
        )
      }
    >
      <span class="unseen">{label}</span>
      {face}
    </button>
  ));
  const { onPointerLeave: _, ...offer } = useOffer(option, false);
  return (
    <>
      {piles ? (
        piles.map((heading, pile) => (
          <fieldset key={heading} class="pile">
            <legend>{heading}</legend>
            {buttons.filter((_, n) => chosen.includes(n) === (pile === 0))}
          </fieldset>
        ))
      ) : (
        <span class="things">{buttons}</span>
      )}
      <button type="button" class="primary" {...offer}>
        {confirm}
      </button>
    </>
  );
}
