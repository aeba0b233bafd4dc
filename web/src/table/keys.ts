import { useLayoutEffect, useRef } from "preact/hooks";
import { useChoice } from "../board/choosing";
import { takesPart, useGame } from "../board/context";
import { shortcuts } from "../state";

/** Rolls or deals, when that is this device's to do. */
export function useGo(): (() => void) | undefined {
  const { table, board, you, ready, send } = useGame();
  const { options, play } = useChoice();
  const { at, due } = table;
  const instead = board.question === "before_roll" && options.find(({ move }) => move.skip);
  if (instead) return () => play(instead);
  const ours = due === "deal" ? takesPart(you) : you.seats.includes(board.to_move ?? -1);
  if (ready && ours && (due === "roll" || due === "deal")) return () => send({ type: due, at });
  return undefined;
}

/** Space rolls, deals or skips the show. A number places, and with Shift feeds the slot machine. */
export function useKeys(): void {
  const { skip, frame } = useGame();
  const { options, targets, play } = useChoice();
  const go = useGo();
  const handler = useRef((_: KeyboardEvent) => {});
  handler.current = (event) => {
    const busy = event.repeat || event.ctrlKey || event.metaKey || event.altKey;
    if (busy || !shortcuts.value || document.querySelector("dialog[open]")) return;
    // On some keyboards Shift is what gives the digit, and then the digit wins.
    const slot =
      event.shiftKey && options.find(({ move }) => event.code === `Digit${move.slot}` && !move.die);
    const option = targets[Number(event.key)] ?? slot;
    if (option) return play(option);
    // A control that was reached by keyboard keeps Space for itself.
    if (event.key !== " " || tabbed.has(event.target as Element)) return;
    event.preventDefault();
    if (frame.busy) skip();
    else go?.();
  };
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => handler.current(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

// Focus that a closing dialog hands back to its button was not put there on purpose.
const tabbed = new WeakSet<Element>();
let lastKey = "";
addEventListener(
  "keydown",
  ({ key }) => {
    lastKey = key;
  },
  true,
);
addEventListener(
  "pointerdown",
  () => {
    lastKey = "";
  },
  true,
);
addEventListener("focusin", ({ target }) => {
  const reached = lastKey === "Tab" || (target as Element).matches(".next");
  tabbed[reached ? "add" : "delete"](target as Element);
});
