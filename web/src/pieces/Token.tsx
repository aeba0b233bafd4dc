import type { SeatCard } from "../protocol";

/** A player's colour, or one of the colours that belong to nobody. */
export type Paint = SeatCard["paint"] | "white" | "neutral" | "grey" | "black" | "kicker";

const SHAPES: Record<Paint, string> = {
  orange: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20",
  blue: "M3 3h18v18H3z",
  green: "M12 2l11 19H1z",
  pink: "M12 22C-5 11 4-3 12 6c8-9 17 5 0 16",
  yellow: "m12 1 3.3 7.2 7.7.9-5.7 5.4 1.5 7.7L12 18.4l-6.8 3.8 1.5-7.7L1 9.1l7.7-.9z",
  violet: "m12 1 11 11-11 11L1 12z",
  red: "M8 2h8v6h6v8h-6v6H8v-6H2V8h6z",
  teal: "M15 2a10.3 10.3 0 1 0 7 14A9.5 9.5 0 0 1 15 2",
  white:
    "M3 22V11a9 9 0 0 1 18 0v11l-4.5-3-4.5 3-4.5-3zM9 9a1.5 1.5 0 1 0 .1 0M15 9a1.5 1.5 0 1 0 .1 0",
  neutral: "M12 2l11 10h-3v10H4V12H1z",
  grey: "M7 3h10l6 9-6 9H7l-6-9z",
  black: "M3 3h18v18H3z",
  kicker: "M5 2h9v10l6 2.5a4 4 0 0 1 2.5 3.7V22H14l-3-1.5V22H4z",
};

export const PAINTS = Object.keys(SHAPES).slice(0, 8) as SeatCard["paint"][];

export const Token = ({ paint }: { paint: Paint }) => (
  <svg class="token" data-paint={paint} viewBox="0 0 24 24" aria-hidden="true">
    <path d={SHAPES[paint]} />
  </svg>
);
