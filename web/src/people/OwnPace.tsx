// What a table at its own pace adds: what you missed, and the way to your next game.
import { useEffect, useState } from "preact/hooks";
import { useGame, useTable } from "../board/context";
import { describeEvent } from "../describe";
import { NotifyButton, useNotifications } from "../invite/Notify";
import { refreshTurns } from "../net/turns";
import { Token } from "../pieces/Token";
import type { Event } from "../protocol";
import { turns } from "../state";
import { Dialog } from "../ui/Dialog";
import { t } from "../words";

const UNTOLD = ["rolled", "payout", "tile_set", "unpaid", "round_over", "game_over"];
const OWN_MOVES = /^(placed|passed|card\.|[A-Z]\d\.)/;

export function AtOwnPace() {
  const { table, you, screen, send, linked, frame } = useTable();
  const [missed, setMissed] = useState<Event[]>([]);
  const { log } = frame;
  useNotifications();
  useEffect(() => {
    if (!linked) return;
    const tell = () => send({ type: "in_view", seen: !document.hidden });
    if (document.hidden) tell();
    document.addEventListener("visibilitychange", tell);
    return () => document.removeEventListener("visibilitychange", tell);
  }, [linked]);
  useEffect(() => {
    const isOwn = ({ kind, who }: Event) =>
      OWN_MOVES.test(kind) && you.seats.includes(who as number);
    const since = log
      .slice(log.map(isOwn).lastIndexOf(true) + 1)
      .filter(({ kind }) => !UNTOLD.includes(kind));
    const othersMoved = since.some(({ kind }) => OWN_MOVES.test(kind));
    if (you.seats.length && othersMoved && !table.ending) setMissed(since);
  }, []);
  const yourTurn = you.must_consent || you.seats.includes(table.board?.to_move ?? -1);
  useEffect(() => void refreshTurns(), [yourTurn]);

  if (screen || !table.board?.round) return null;
  if (missed.length) return <Missed events={missed} onClose={() => setMissed([])} />;
  const next = turns.value.find((other) => other !== table.id);
  if (yourTurn || table.ending || !you.seats.length) return null;
  return (
    <div class="next-game buttons">
      {next ? (
        <a class="button primary" href={`#/table/${next}`}>
          {t("turns.next", { count: turns.value.filter((other) => other !== table.id).length })}
        </a>
      ) : (
        <NotifyButton offer />
      )}
    </div>
  );
}

function Missed({ events, onClose }: { events: Event[]; onClose: () => void }) {
  const { table, paintOf } = useGame();
  return (
    <Dialog title={t("own_pace.missed")} onClose={onClose}>
      <ol class="log">
        {events.map((event, index) => (
          <li key={index} class={event.kind}>
            {event.who !== null && <Token paint={paintOf(event.who)} />}
            <span>{describeEvent(event, table.seats, false)}</span>
          </li>
        ))}
      </ol>
      <button type="button" class="primary large" onClick={onClose}>
        {t("own_pace.to_table")}
      </button>
    </Dialog>
  );
}
