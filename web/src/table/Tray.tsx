import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { byTouch, once, useChoice } from "../board/choosing";
import { takesPart, useGame } from "../board/context";
import { Player } from "../board/Player";
import { ASKS } from "../boulevard/Asks";
import { type Colour, describeMove, nameOf } from "../describe";
import { Die } from "../pieces/Die";
import type { Event, SeatCard } from "../protocol";
import { Legend } from "../reference/Legend";
import { Stage } from "../tiles/Stage";
import { classes } from "../ui/classes";
import { Fit, type Form } from "../ui/Fit";
import { Icon } from "../ui/Icon";
import { firstKnown, say, t } from "../words";
import { useGo, useKeys } from "./keys";
import { Roll } from "./Roll";
import { captionOf, Scene } from "./Scene";

/** The dice shrink first, then a tile's face makes way, and only then do the words shrink. */
const FORMS: Form[] = [
  { rooms: [1, 0.85, 0.7, 0.55, 0.4] },
  { name: "tight", rooms: [0.55, 0.4, 0.25, 0.1, 0] },
  ...[0.9, 0.75, 0.6, 0.45].map((scale) => ({ name: "tight", scale })),
];

export function Tray() {
  const { table, board, you, frame, kids, guide } = useGame();
  const { aimed, options, targets } = useChoice();
  const { scene } = frame;
  const seat = board.to_move;
  const mine = seat !== null && you.seats.includes(seat) && !table.seats[seat].stand_in;
  useKeys();

  if (scene) return <Show event={scene} />;
  if (seat === null) return <BetweenRounds />;
  const who = nameOf(seat, table.seats);
  const { tile } = table;
  // Before a roll, a card may be played instead. To those who play none it is a roll like any other.
  const beforeRoll = board.question === "before_roll";
  const question = beforeRoll ? null : board.question;
  const { present, stand_in } = table.seats[seat];
  const title = mine
    ? question
      ? say(`ask.${question}`, { who })
      : t(tile ? "tray.roll.black" : "tray.roll", { who })
    : t(
        table.getting_ready
          ? "tray.getting_ready"
          : present || stand_in
            ? "tray.their_turn"
            : "tray.away",
        { who },
      );
  const tapsTwice =
    byTouch() && !kids && (question === "place" || Object.values(targets).includes(aimed));
  const stakes = options.length > 0 && stakesOf(question, seat, table.seats);
  const hint = table.getting_ready
    ? t("tray.getting_ready.about")
    : stakes && !(aimed && tapsTwice)
      ? stakes
      : aimed
        ? t(tapsTwice ? "tray.confirm" : "tray.aimed", {
            move: describeMove(aimed, question, table.seats),
          })
        : options.length > 0 &&
          (!guide?.back || guide.closes) &&
          question === "place" &&
          t(options.some(({ move }) => move.slot) ? "tray.hint.slot" : "tray.hint");
  const rollButton = mine && !question && <GoButton type="roll" label={t("tray.roll.button")} />;
  const Ask = options.length ? ASKS[question ?? ""] : undefined;
  return (
    <Felt who={seat} title={title} hint={hint || (kids && <Legend brief />)} mine={mine}>
      {tile ? (
        <Stage id={tile} black={question ? board.black : [0, 0]}>
          {rollButton}
        </Stage>
      ) : Ask ? (
        <Ask key={table.at} />
      ) : question && board.roll.length ? (
        <Roll key={frame.log.filter((event) => event.kind === "rolled").length} />
      ) : (
        <>
          <Cup seat={seat} />
          {rollButton}
        </>
      )}
    </Felt>
  );
}

/** What a tile's question can win or cost, for whoever is asked and for the neighbour in it. */
function stakesOf(question: string | null, seat: number, seats: SeatCard[]): string {
  const key = firstKnown(`stakes.${question}`, "");
  const neighbour = (step: number) => nameOf((seat + step + seats.length) % seats.length, seats);
  return key && say(key, { next: neighbour(1), previous: neighbour(-1) });
}

interface FeltProps {
  who: Colour | null;
  title: string;
  hint?: ComponentChildren;
  faceless?: boolean;
  /** This device must act. */
  mine?: boolean;
  children?: ComponentChildren;
}

function Felt({ who, title, hint, mine, faceless, children }: FeltProps) {
  const { table, ready, paintOf } = useGame();
  const paint = who === null ? undefined : paintOf(who);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that was just used is gone, and focus with it. From here, Tab reaches the next move.
  useLayoutEffect(() => {
    // A microtask later the table has been fitted, and so this forces no layout of its own.
    queueMicrotask(() => {
      const lost = document.activeElement?.matches("body, :disabled");
      if (mine && ready && lost) heading.current?.focus({ preventScroll: true });
      // Only large text makes a table taller than the screen.
      if (mine && ready) heading.current?.closest(".tray")?.scrollIntoView({ block: "nearest" });
      if (ready) document.querySelector(".coach")?.scrollIntoView({ block: "nearest" });
    });
  }, [mine, ready, table.at]);
  return (
    <section class="tray" data-paint={paint} aria-label={t("tray.label")}>
      <Fit forms={FORMS}>
        <h2 ref={heading} tabIndex={-1}>
          {who !== null && !faceless && <Player colour={who} />}
          <span aria-live={mine ? "polite" : "off"}>{title}</span>
          <Clock />
        </h2>
        <div class="felt">{children}</div>
        <p class="hint">{hint}</p>
      </Fit>
      <Skip />
    </section>
  );
}

/** A tap anywhere on the tray ends a show. Children tap at anything, so theirs is a small button. */
function Skip() {
  const { frame, kids, skip } = useGame();
  if (!frame.busy || (kids && !frame.scene)) return null;
  return (
    <button
      type="button"
      class={classes("skip", { wide: !kids })}
      aria-label={t("tray.skip")}
      onClick={once(skip)}
    >
      {frame.scene && <Icon name="skip" />}
    </button>
  );
}

function Cup({ seat }: { seat: number }) {
  const { board, paintOf } = useGame();
  const most = board.options.solo ? 1 : undefined;
  return (
    <div class="cup">
      {board.hands[seat].stakes.flatMap(({ colour, dice }) =>
        dice.slice(0, most).map((size, n) => (
          <span key={`${colour}${n}`}>
            <Die paint={paintOf(colour)} face={((n * 5) % 6) + 1} size={size} />
          </span>
        )),
      )}
    </div>
  );
}

function GoButton({ type, label }: { type: "roll" | "deal"; label: string }) {
  const { kids } = useGame();
  const go = useGo();
  return (
    <button type="button" class="primary large go" disabled={!go} onClick={go && once(go)}>
      {kids && <Icon name={type === "roll" ? "dice" : "forward"} />}
      {label}
    </button>
  );
}

function Show({ event }: { event: Event }) {
  const { table, frame, kids } = useGame();
  // These scenes show the faces themselves.
  const faces = ["tied", "placed", "paid"].includes(event.kind) && !event.tile;
  return (
    <Felt
      who={event.kind === "tied" ? null : event.who}
      faceless={faces}
      title={captionOf(event, frame, table.seats, kids)}
    >
      <Scene event={event} />
    </Felt>
  );
}

function BetweenRounds() {
  const { table, board, you } = useGame();
  const dealing = table.due === "deal";
  const title = t(board.paid_out ? "event.round_over" : "tray.dealing", { round: board.round });
  return (
    <Felt who={null} title={title} mine={dealing && takesPart(you)}>
      {dealing && takesPart(you) && (
        <GoButton type="deal" label={t("tray.deal", { round: board.round + 1 })} />
      )}
    </Felt>
  );
}

export function Clock() {
  const { table, frame } = useGame();
  const [, tick] = useState({});
  const running = table.seconds_left !== null;
  useEffect(() => {
    const timer = running ? setInterval(() => tick({}), 500) : 0;
    return () => clearInterval(timer);
  }, [running]);
  if (table.seconds_left === null) return null;
  const count = Math.max(
    0,
    Math.ceil(table.seconds_left - (performance.now() - frame.arrived) / 1000),
  );
  return (
    <span class={`clock ${count <= 5 ? "late" : ""}`} role="timer" aria-live="off">
      {t("tray.seconds", { count })}
    </span>
  );
}
