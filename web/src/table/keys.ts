import { useLayoutEffect, useRef } from "preact/hooks";
import { useChoice } from "./choosing";
import { takesPart, useGame } from "./context";

/** Space rolls, deals or skips the show. 1 to 6 place. */
export function useKeys(mine: boolean): void {
  const { table, you, ready, send, skip, frame } = useGame();
  const { targets, play } = useChoice();
  const handler = useRef((_: KeyboardEvent) => {});
  handler.current = (event) => {
    const busy = event.repeat || event.ctrlKey || event.metaKey || event.altKey;
    if (busy || document.querySelector("dialog[open]")) return;
    const option = targets[Number(event.key)];
    if (option) return play(option);
    // A control that was reached by keyboard keeps Space for itself.
    if (event.key !== " " || tabbed.has(event.target as Element)) return;
    event.preventDefault();
    if (frame.scene) skip();
    else if (ready && table.due === "roll" && mine) send({ type: "roll", at: table.at });
    else if (ready && table.due === "deal" && takesPart(you)) send({ type: "deal", at: table.at });
  };
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => handler.current(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

const tabbed = new WeakSet<Element>();
addEventListener("focusin", ({ target }) => {
  if (target instanceof Element)
    tabbed[target.matches(":focus-visible") ? "add" : "delete"](target);
});
