// Making a move: pointing or a first tap previews it, and a click or a second tap plays it.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Option } from "../protocol";

import { useGame } from "./context";

export type Targets = Record<number, Option | undefined>;

interface Choosing {
  options: Option[];
  aimed?: Option;
  /** The move that a tap on each casino makes. */
  targets: Targets;
  aim(option?: Option): void;
  setTargets(targets: Targets): void;
  play(option: Option): void;
}

export const TheChoice = createContext<Choosing>(null as never);
export const useChoice = () => useContext(TheChoice);

export function useChoosing(covered: boolean): Choosing {
  const { you, table, ready, send } = useGame();
  const open = ready && !covered;
  // Other news, such as someone joining, must not disturb a choice that is half made.
  const moment = open && you.options.length ? table.at : -1;
  const options = useMemo(() => (open ? you.options : []), [moment]);
  const [aimed, aim] = useState<Option>();
  const [targets, setTargets] = useState<Targets>({});
  return {
    options,
    aimed: aimed && options.includes(aimed) ? aimed : undefined,
    targets: options.length ? targets : {},
    aim,
    setTargets,
    play: (option) => send({ type: "move", at: table.at, move: option.move }),
  };
}

/** Lets the casinos be tapped for these options while the calling component is shown. */
export function useTargets(options: Option[], casinoOf: (option: Option) => unknown): void {
  const { setTargets } = useChoice();
  const latest = useRef<Targets>({});
  latest.current = Object.fromEntries(options.map((option) => [casinoOf(option), option]));
  const moves = JSON.stringify(options.map((option) => option.move));
  useLayoutEffect(() => {
    setTargets(latest.current);
    return () => setTargets({});
  }, [moves, setTargets]);
}

let pointer = "";
function notePointer(event: PointerEvent): void {
  if (event.type === "pointerdown" || event.movementX || event.movementY)
    pointer = event.pointerType;
}
addEventListener("pointerdown", notePointer, true);
addEventListener("pointermove", notePointer, true);

export const byTouch = (): boolean => pointer === "touch" || pointer === "pen";

const hovers = (event: PointerEvent) => event.pointerType === "mouse" && !byTouch();

const ECHO = { ms: 350, pixels: 40 };
let lastAct: MouseEvent | undefined;

/** The second half of a double tap lands on whatever has appeared in that place since. */
function isEcho(event: MouseEvent): boolean {
  if (event.detail > 1 && pointer === "mouse") return true;
  if (!lastAct || !event.detail) return false;
  const distance = Math.hypot(event.clientX - lastAct.clientX, event.clientY - lastAct.clientY);
  return event.timeStamp - lastAct.timeStamp < ECHO.ms && distance < ECHO.pixels;
}

/** A click handler that acts once for a double tap. */
export const once = (act: () => void) => (event: MouseEvent) => {
  if (isEcho(event)) return;
  lastAct = event;
  act();
};

/** The props of a button that makes a move. */
export function useOffer(option: Option | undefined, previews = !!option?.preview.length) {
  const { aimed, aim, play } = useChoice();
  // A child sees what a move would bring on its button, and can undo it, so one tap will do.
  const twoTaps = !useGame().kids && previews;
  if (!option) return { disabled: true };
  const leave = () => aimed === option && aim();
  return {
    "data-move": JSON.stringify(option.move),
    "data-aimed": aimed === option || undefined,
    // A mouse that lies idle beside a touch screen must not turn a first tap into the second.
    onPointerEnter: (event: PointerEvent) => hovers(event) && aim(option),
    onPointerLeave: (event: PointerEvent) => hovers(event) && leave(),
    onFocus: (event: FocusEvent) =>
      (event.target as Element).matches(":focus-visible") && aim(option),
    onClick(event: MouseEvent) {
      if (!twoTaps || aimed === option || !byTouch()) once(() => play(option))(event);
      else if (!isEcho(event)) aim(option);
    },
  };
}
