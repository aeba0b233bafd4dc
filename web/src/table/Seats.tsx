import { useEffect, useState } from "preact/hooks";
import { Die } from "../pieces/Die";
import { Chip, NoteBack } from "../pieces/Note";
import { Token } from "../pieces/Token";
import type { Event } from "../protocol";
import { Icon } from "../ui/Icon";
import { say, t, thousands } from "../words";
import { diceAt, useGame } from "./context";

export const EMOJI = { clap: "👏", laugh: "😄", wow: "😮", cry: "😢", think: "🤔", luck: "🍀" };
const PEEK_MS = 3000;

export function Seats() {
  const { table } = useGame();
  return (
    <div class="seats-row">
      <ol class="seats" aria-label={t("setup.players")} data-count={table.seats.length}>
        {table.seats.map((seat, number) => (
          <Seat key={seat.paint} number={number} />
        ))}
      </ol>
      <Reactions seat={null} />
    </div>
  );
}

function Reactions({ seat }: { seat: number | null }) {
  const { reactions } = useGame();
  return reactions
    .filter((reaction) => reaction.seat === seat)
    .map(({ id, emoji }) => (
      <span key={id} class="reaction" role="img" aria-label={say(`emoji.${emoji}`)}>
        {EMOJI[emoji]}
      </span>
    ));
}

function Seat({ number }: { number: number }) {
  const { table, board, frame, nameOf, paintOf } = useGame();
  const seat = table.seats[number];
  const dice = diceAt(board.hands[number]);
  const active = (frame.scene ? frame.scene.who : board.to_move) === number;
  const chips = board.chips[number];
  const mark = seat.bot || seat.stand_in ? "bot" : !seat.present && "away";
  return (
    <li
      class={`seat ${dice.length ? "" : "empty"}`}
      data-paint={seat.paint}
      aria-current={active || undefined}
    >
      <div class="seat-name">
        <Token paint={seat.paint} />
        <bdi title={nameOf(number)}>{nameOf(number)}</bdi>
        {mark && (
          <span role="img" aria-label={t(`seat.${mark}`)} title={t(`seat.${mark}`)}>
            <Icon name={mark} />
          </span>
        )}
      </div>
      <div class="seat-things">
        <span
          class="hand"
          data-spot={`hand-${number}`}
          role="img"
          aria-label={t("seat.dice", { count: dice.length })}
        >
          <span class="row">
            {dice.map(({ colour, size }, n) => (
              <span key={n}>
                <Die paint={paintOf(colour)} face={(n % 6) + 1} size={size} />
              </span>
            ))}
          </span>
          <Die paint={seat.paint} face={5} />
          {dice.length}
        </span>
        {(board.options.chips || chips > 0) && (
          <span role="img" aria-label={t("result.chips", { count: chips })}>
            <Chip />
            {chips}
          </span>
        )}
        <Wallet number={number} />
      </div>
      <Reactions seat={number} />
    </li>
  );
}

/** Won notes lie face down. Their owner can peek. */
function Wallet({ number }: { number: number }) {
  const { board, you, frame, nameOf } = useGame();
  const [peeking, peek] = useState(false);
  useEffect(() => {
    const timer = peeking ? setTimeout(() => peek(false), PEEK_MS) : 0;
    return () => clearTimeout(timer);
  }, [peeking]);
  const isNote = (event: Event) => event.who === number && ["paid", "award"].includes(event.kind);
  const coming = frame.pending.filter(isNote);
  const count = board.notes[number] - coming.length;
  const sum = coming.reduce((left, event) => left - event.amount, board.money[number]);
  const open = peeking || board.options.face_up;
  const notes = t("result.notes", { count });
  const face = (
    <>
      {!open && <NoteBack />}
      {open ? thousands(sum) : count}
    </>
  );
  const label = open ? t("seat.total", { sum: thousands(sum), notes }) : notes;
  if (board.options.face_up || !you.seats.includes(number)) {
    return (
      <span class="wallet" data-wallet={number} role="img" aria-label={label}>
        {face}
      </span>
    );
  }
  const peekLabel = t("seat.peek", { who: nameOf(number), label });
  return (
    <button
      type="button"
      class="wallet"
      data-wallet={number}
      aria-label={peekLabel}
      title={peekLabel}
      aria-pressed={peeking}
      onClick={() => peek(!peeking)}
    >
      {face}
    </button>
  );
}
