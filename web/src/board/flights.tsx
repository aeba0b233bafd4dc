// Dice and notes on their way across the table.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Die } from "../pieces/Die";
import { Note, NoteBack } from "../pieces/Note";
import type { Event, Transfer } from "../protocol";
import { useGame } from "./context";

export interface Flight {
  id: number;
  from: DOMRect;
  to: DOMRect;
  ms: number;
  die?: Transfer & { face: number };
  note?: number;
  kicked?: boolean;
}

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let serial = 0;

const find = (...selectors: string[]): DOMRect | undefined =>
  selectors
    .map((selector) => document.querySelector(selector)?.getBoundingClientRect())
    .find((box) => box?.width);

const spot = (name: string) =>
  find(`[data-spot="${name}"]`, `[data-tile="${name.split("-")[0]}"]`, ".tray");

export function diceFlights(event: Event, ms: number): Flight[] {
  if (stillness.matches) return [];
  return event.transfers.flatMap((transfer) => {
    const { source, target, count, colour, size } = transfer;
    const face =
      transfer.face || Number(/(?:casino|[A-Z]\d)-(\d)/.exec(`${target} ${source}`)?.[1] ?? 1);
    const rolled = document.querySelectorAll(`[data-rolled="${colour}-${size}-${face}"]`);
    const to = spot(target);
    return Array.from(
      { length: count },
      (_, n) => rolled[n]?.getBoundingClientRect() ?? spot(source),
    ).flatMap((from) =>
      from && to
        ? [
            {
              id: serial++,
              from,
              to,
              ms,
              die: { ...transfer, face },
              kicked: event.kind.startsWith("kicked"),
            },
          ]
        : [],
    );
  });
}

export function noteFlight(event: Event, ms: number): Flight[] {
  const from = find(event.tile ? `[data-tile="${event.tile}"]` : `[data-notes="${event.casino}"]`);
  const to = find(`[data-wallet="${event.who}"]`, ".tray");
  return from && to && !stillness.matches
    ? [{ id: serial++, from, to, ms, note: event.amount }]
    : [];
}

export function Flights() {
  const { frame } = useGame();
  return (
    <div class="flights" aria-hidden="true">
      {frame.flights.map((flight) => (
        <Flyer key={flight.id} flight={flight} />
      ))}
    </div>
  );
}

const centre = (box: DOMRect) =>
  `translate(${box.x + box.width / 2}px, ${box.y + box.height / 2}px) translate(-50%, -50%)`;

function Flyer({ flight }: { flight: Flight }) {
  const { paintOf, kids } = useGame();
  const element = useRef<HTMLDivElement>(null);
  const { die, note } = flight;
  useLayoutEffect(() => {
    const [from, to] = [centre(flight.from), centre(flight.to)];
    const path = flight.die
      ? [
          `${from} rotate(0deg) scale(1)`,
          ...(flight.kicked ? [`${from} rotate(-200deg) scale(1.7)`] : []),
          `${to} rotate(180deg) scale(.5)`,
        ]
      : [
          `${from} scale(1) rotateY(0deg)`,
          `${from} scale(1.5) rotateY(0deg)`,
          `${to} scale(1) rotateY(0deg)`,
          `${to} scale(.4) rotateY(180deg)`,
        ];
    element.current?.animate(
      path.map((transform) => ({ transform, easing: "ease-in-out" })),
      { duration: flight.ms, fill: "both" },
    );
  }, [flight]);
  return (
    <div class="flyer" ref={element}>
      {die && <Die paint={paintOf(die.colour)} face={die.face} size={die.size} />}
      {note && <Note value={note} />}
      {note && !kids && <NoteBack />}
    </div>
  );
}
