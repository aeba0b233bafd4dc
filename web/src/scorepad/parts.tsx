// Small things that several of the scorepad's pages draw.
import type { ComponentChildren } from "preact";
import { Die } from "../pieces/Die";
import { Note } from "../pieces/Note";
import { type Paint, Token } from "../pieces/Token";
import { go } from "../state";
import { IconButton } from "../ui/Icon";
import { UNIT } from "../unit";
import { money, plain, t, thousands } from "../words";
import type { Entry } from "./log";

const GLYPHS = {
  scales: "M12 4v16M7 20h10M4 7h16M5 7l-3 7a3 3 0 0 0 6 0zM19 7l-3 7a3 3 0 0 0 6 0z",
  chart: "M5 20v-8M12 20V4M19 20V9",
  pen: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  open: "M12 15V3M7 8l5-5 5 5M4 15v5h16v-5",
  picture: "M3 4h18v16H3zM3 17l6-6 5 5 2-2 5 4M16 9h.1",
  minus: "M5 12h14",
};

/** Icons that only the scorepad needs, drawn as the game's are. */
export const Glyph = ({ name }: { name: keyof typeof GLYPHS }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={GLYPHS[name]} />
  </svg>
);

interface TopProps {
  title: string;
  /** The route that the arrow leads to, or a way out of the scorepad. */
  back?: string | { label: string; href: string } | null;
  children?: ComponentChildren;
}

export const Top = ({ title, back = "", children }: TopProps) => (
  <div class="page-top pad-top">
    {back !== null && (
      <IconButton
        icon="back"
        label={typeof back === "string" ? t("pad.back") : back.label}
        onClick={() => (typeof back === "string" ? go(back) : location.assign(back.href))}
      />
    )}
    <h1 tabIndex={-1}>{title}</h1>
    {children}
  </div>
);

interface AskProps {
  text: string;
  answers: [words: string, onAnswer: () => void][];
  wide?: boolean;
}

/** A question that the page leaves to a person. No answer is marked as the usual one. */
export const Ask = ({ text, answers, wide }: AskProps) => (
  <div class={wide ? "pad-warning pad-wide" : "pad-warning"}>
    <p>{text}</p>
    {answers.map(([words, onAnswer], n) => (
      <button key={n} type="button" onClick={onAnswer}>
        {words}
      </button>
    ))}
  </div>
);

export const Named = ({ name, paint }: { name: string; paint: Paint }) => (
  <span class="pad-named">
    <Token paint={paint} />
    <bdi>{plain(name)}</bdi>
  </span>
);

export const CasinoSign = ({ casino }: { casino: number }) => <Die paint="ivory" face={casino} />;

/** An amount on the paper of its note. */
export const Amount = ({ kind, amount }: Pick<Entry, "kind" | "amount">) => (
  <span
    class="pad-amount"
    data-value={kind === "fine" ? undefined : amount / UNIT}
    data-kind={kind}
  >
    {thousands(kind === "fine" ? -amount : amount)}
  </span>
);

interface NotesProps {
  values: number[];
  onPick: (value: number) => void;
  chosen?: number;
  disabled?: boolean;
}

export const NotePad = ({ values, onPick, chosen, disabled }: NotesProps) => (
  <div class="pad-keys" data-keys={values.length}>
    {values.map((value) => (
      <button
        key={value}
        type="button"
        aria-current={value === chosen}
        disabled={disabled}
        onClick={() => onPick(value)}
      >
        <Note value={value} />
        <span class="unseen">{money(value)}</span>
      </button>
    ))}
  </div>
);
