import { useEffect, useState } from "preact/hooks";
import { diceAt, useGame } from "../board/context";
import { Player } from "../board/Player";
import { soloSums } from "../boulevard/Goal";
import type { Colour } from "../describe";
import { seatName } from "../describe";
import { Card } from "../pieces/Card";
import { Amount, Fate } from "../pieces/Coins";
import { Die } from "../pieces/Die";
import { Chip, NoteBack } from "../pieces/Note";
import type { Board, Rival } from "../protocol";
import { Icon } from "../ui/Icon";
import { say, t, thousands } from "../words";

export const EMOJI = { clap: "👏", laugh: "😄", wow: "😮", cry: "😢", think: "🤔", luck: "🍀" };
const PAID = ["paid", "award", "bonus"];
const PEEK_MS = 3000;

export function Seats() {
  const { table, board } = useGame();
  const count = table.seats.length + board.rivals.length;
  return (
    <div class="seats-row">
      <ol
        class="seats"
        aria-label={t("setup.players")}
        style={{ "--seats": count, "--across": count > 4 ? Math.ceil(count / 2) : count }}
      >
        {table.seats.map((seat, number) => (
          <Seat key={seat.paint} number={number} />
        ))}
        {board.rivals.map((rival) => (
          <RivalSeat key={rival.colour} rival={rival} />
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
  const { table, board, frame, kids } = useGame();
  const seat = table.seats[number];
  const dice = diceAt(board.hands[number]).filter(({ colour }) => !isRival(colour));
  const leads = kids && board.options.face_up && !frame.busy && isLeader(board, number);
  const active = (frame.scene ? frame.scene.who : board.to_move) === number;
  const chips = board.chips[number];
  const hinted = t("hint.used", { who: seat.name, count: seat.hints });
  const mark = seat.bot || seat.stand_in ? "bot" : !seat.present && "away";
  return (
    <li
      class={`seat ${dice.length ? "" : "empty"}`}
      data-paint={seat.paint}
      aria-current={active || undefined}
    >
      <div class="seat-card">
        <span class="seat-face">
          <Player colour={number} />
          {leads && (
            <span class="seat-crown" role="img" aria-label={t("seat.leads")}>
              <Fate fate="leads" />
            </span>
          )}
        </span>
        <div class="seat-name">
          <Name number={number} />
          {mark && (
            <span
              class={seat.bot ? "minor" : undefined}
              role="img"
              aria-label={t(`seat.${mark}`)}
              title={t(`seat.${mark}`)}
            >
              <Icon name={mark} />
            </span>
          )}
        </div>
        <div class="seat-things">
          <Hand dice={dice} colour={number} />
          {(board.options.chips || chips > 0) && (
            <span role="img" aria-label={t("result.chips", { count: chips })}>
              <Chip />
              {chips}
            </span>
          )}
          {board.cards.some(
            (card) => card.seat === number && card.kind === "action" && !card.shown,
          ) && (
            <span role="img" aria-label={t("seat.card")}>
              <Card kind="action" face={null} />
            </span>
          )}
          {seat.hints > 0 && (
            <span key={seat.hints} class="hinted" role="img" aria-label={hinted} title={hinted}>
              <Icon name="bulb" />
              {seat.hints}
            </span>
          )}
          <Wallet colour={number} money={board.money[number]} notes={board.notes[number]} />
        </div>
      </div>
      <Reactions seat={number} />
    </li>
  );
}

/** Names that start alike are shortened in the middle, so that they still differ. */
function Name({ number }: { number: number }) {
  const names = useGame().table.seats.map(seatName);
  const letters = [...names[number]];
  const start = letters.slice(0, 4).join("");
  const alike = letters.length > 4 && names.filter((name) => name.startsWith(start)).length > 1;
  return (
    <bdi title={names[number]}>
      <span>{alike ? letters.slice(0, -2).join("") : names[number]}</span>
      {alike && letters.slice(-2).join("")}
    </bdi>
  );
}

const isRival = (colour: Colour) => String(colour).startsWith("rival");

const isLeader = (board: Board, seat: number) =>
  board.options.solo
    ? board.money[seat] > soloSums(board).toBeat
    : board.money.every((sum, other) => other === seat || sum < board.money[seat]);

function Hand({ dice, colour }: { dice: ReturnType<typeof diceAt>; colour: Colour }) {
  const { paintOf } = useGame();
  return (
    <span
      class="hand"
      data-spot={`hand-${colour}`}
      role="img"
      aria-label={t("seat.dice", { count: dice.length })}
    >
      <span class="row">
        {dice.map((die, n) => (
          <span key={n}>
            <Die paint={paintOf(die.colour)} face={(n % 6) + 1} size={die.size} />
          </span>
        ))}
      </span>
      <span class="hand-die">
        <Die paint={paintOf(colour)} face={5} />
      </span>
      {dice.length}
    </span>
  );
}

/** In the solo game, the player holds the rivals' dice too. */
function RivalSeat({ rival: { colour, money, notes } }: { rival: Rival }) {
  const { board, nameOf, paintOf } = useGame();
  const dice = diceAt(board.hands[0]).filter((die) => die.colour === colour);
  return (
    <li class={`seat ${dice.length ? "" : "empty"}`} data-paint={paintOf(colour)}>
      <div class="seat-card">
        <span class="seat-face">
          <Player colour={colour} />
        </span>
        <div class="seat-name">
          <bdi>
            <span>{nameOf(colour)}</span>
          </bdi>
        </div>
        <div class="seat-things">
          <Hand dice={dice} colour={colour} />
          <Wallet colour={colour} money={money} notes={notes} />
        </div>
      </div>
    </li>
  );
}

/** Won notes lie face down. Their owner can peek. */
function Wallet({ colour: number, ...won }: Rival) {
  const { board, you, frame, nameOf } = useGame();
  const [peeking, peek] = useState(false);
  useEffect(() => {
    const timer = peeking ? setTimeout(() => peek(false), PEEK_MS) : 0;
    return () => clearTimeout(timer);
  }, [peeking]);
  const coming = frame.pending.filter(({ who, kind }) => who === number && PAID.includes(kind));
  const count = won.notes - coming.filter(({ kind }) => kind !== "bonus").length;
  const sum = coming.reduce((left, event) => left - event.amount, won.money);
  const open = peeking || board.options.face_up;
  const notes = t("result.notes", { count });
  const face = open ? (
    <Amount value={sum} />
  ) : (
    <>
      <NoteBack />
      {count}
    </>
  );
  const label = open ? t("seat.total", { sum: thousands(sum), notes }) : notes;
  if (board.options.face_up || !you.seats.some((seat) => seat === number)) {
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
      title={peekLabel}
      aria-pressed={peeking}
      onClick={() => peek(!peeking)}
    >
      {face}
      <span class="unseen">{peekLabel}</span>
    </button>
  );
}
