import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Die } from "../pieces/Die";
import { Note } from "../pieces/Note";
import { Token } from "../pieces/Token";
import type { Event } from "../protocol";
import { type Colour, tellEvent, tellMove } from "../telling";
import { Stage } from "../tiles/Stage";
import { say, t } from "../words";
import { byTouch, once, useChoice } from "./choosing";
import { takesPart, useGame } from "./context";
import { useKeys } from "./keys";
import { Roll } from "./Roll";

export function Tray() {
  const { table, board, you, frame, nameOf } = useGame();
  const { aimed, options, targets } = useChoice();
  const { scene } = frame;
  const seat = board.to_move;
  const mine = seat !== null && you.seats.includes(seat) && !table.seats[seat].stand_in;
  useKeys(mine);

  if (scene) return <Scene event={scene} />;
  if (seat === null) return <BetweenRounds />;
  const who = nameOf(seat);
  const { question } = board;
  const tile = table.tile;
  const title = mine
    ? question
      ? say(`ask.${question}`, { who })
      : t(tile ? "tray.roll.black" : "tray.roll", { who })
    : t(table.seats[seat].present || table.seats[seat].stand_in ? "tray.their_turn" : "tray.away", {
        who,
      });
  const hint = aimed
    ? t(
        byTouch() && (question === "place" || Object.values(targets).includes(aimed))
          ? "tray.confirm"
          : "tray.aimed",
        { move: tellMove(aimed, question) },
      )
    : options.length > 0 && question === "place" && t("tray.hint");
  const rollButton = mine && !question && <GoButton type="roll" label={t("tray.roll.button")} />;
  return (
    <Felt who={seat} title={title} hint={hint}>
      {tile ? (
        <Stage id={tile} black={question ? board.black : [0, 0]}>
          {rollButton}
        </Stage>
      ) : question ? (
        <Roll key={table.at} />
      ) : (
        <>
          <Cup seat={seat} />
          {rollButton}
        </>
      )}
    </Felt>
  );
}

interface FeltProps {
  who: Colour | null;
  title: string;
  hint?: string | false;
  children?: ComponentChildren;
}

function Felt({ who, title, hint, children }: FeltProps) {
  const { paintOf } = useGame();
  const paint = who === null ? undefined : paintOf(who);
  return (
    <section class="tray" data-paint={paint} aria-label={t("tray.label")}>
      <h2 aria-live="polite">
        {paint && <Token paint={paint} />}
        <span>{title}</span>
        <Clock />
      </h2>
      <div class="felt">{children}</div>
      <p class="hint">{hint}</p>
    </section>
  );
}

function Cup({ seat }: { seat: number }) {
  const { board, paintOf } = useGame();
  return (
    <div class="cup">
      {board.hands[seat].stakes.flatMap(({ colour, dice }) =>
        dice.map((size, n) => (
          <Die key={`${colour}${n}`} paint={paintOf(colour)} face={((n * 5) % 6) + 1} size={size} />
        )),
      )}
    </div>
  );
}

function GoButton({ type, label }: { type: "roll" | "deal"; label: string }) {
  const { table, ready, send } = useGame();
  return (
    <button
      type="button"
      class="primary large go"
      disabled={!ready || table.due !== type}
      onClick={once(() => send({ type, at: table.at }))}
    >
      {label}
    </button>
  );
}

function Scene({ event }: { event: Event }) {
  const { table, board, frame, skip, nameOf } = useGame();
  const ties = frame.log.filter(
    (one) => one.kind === "tied" && one.round === event.round && one.casino === event.casino,
  );
  const tied = event.kind === "tied";
  const title = tied
    ? t("tray.tied", { who: ties.map((one) => nameOf(one.who as Colour)) })
    : tellEvent(event, table.seats);
  return (
    <Felt who={tied ? null : event.who} title={title}>
      {event.tile ? (
        <Stage id={event.tile} black={frame.black} />
      ) : (
        <div class="spotlight" data-casino={event.casino}>
          <Die paint="ivory" face={event.casino ?? 0} />
          {event.amount > 0 ? (
            <Note value={event.amount} />
          ) : (
            <b>{say(`casino.${event.casino}`)}</b>
          )}
        </div>
      )}
      {board.paid_out && (
        <button type="button" onClick={skip}>
          {t("tray.skip")}
        </button>
      )}
    </Felt>
  );
}

function BetweenRounds() {
  const { table, board, you } = useGame();
  const dealing = table.due === "deal";
  const title = t(board.paid_out ? "event.round_over" : "tray.dealing", { round: board.round });
  return (
    <Felt who={null} title={title}>
      {dealing && takesPart(you) && (
        <GoButton type="deal" label={t("tray.deal", { round: board.round + 1 })} />
      )}
    </Felt>
  );
}

function Clock() {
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
