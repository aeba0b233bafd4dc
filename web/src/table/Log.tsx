import { useState } from "preact/hooks";
import { useGame } from "../board/context";
import { Cards } from "../boulevard/Cards";
import { describeEvent } from "../describe";
import { HintButton } from "../hints/HintButton";
import { Token } from "../pieces/Token";
import type { Event, React } from "../protocol";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { say, t } from "../words";
import { Recap, useRecap } from "./Recap";
import { EMOJI } from "./Seats";

const UNTOLD = ["rolled", "payout", "tile_set"];
const told = (log: Event[]) => log.filter((event) => !UNTOLD.includes(event.kind));

function Line({ event, faceDown }: { event: Event; faceDown: boolean }) {
  const { table, paintOf } = useGame();
  return (
    <>
      {event.who !== null && <Token paint={paintOf(event.who)} />}
      <span>{describeEvent(event, table.seats, faceDown)}</span>
    </>
  );
}

export function LogDialog({ onClose }: { onClose: () => void }) {
  const { frame, board, table } = useGame();
  const open = board.options.face_up || table.ending !== null;
  return (
    <Dialog title={t("log.title")} onClose={onClose}>
      <ol class="log" reversed>
        {told(frame.log)
          .map((event, index) => (
            <li key={index} class={event.kind}>
              <Line event={event} faceDown={!open && event.round < board.round} />
            </li>
          ))
          .reverse()}
      </ol>
    </Dialog>
  );
}

/** What just happened, and the way to cheer or groan about it. */
export function Ticker() {
  const { frame, table, board, screen, send } = useGame();
  const [reacting, setReacting] = useState(false);
  const [reading, setReading] = useState(false);
  const lines = told(frame.log);
  const last = lines[lines.length - 1];
  const recap = useRecap();
  const react = (emoji: React["emoji"]) => {
    setReacting(false);
    send({ type: "react", emoji });
  };
  return (
    <div class="ticker">
      {(board.options.bonus_cards || board.options.action_cards) && !screen && <Cards />}
      <p class={classes("news", { undone: frame.undone })} aria-hidden="true">
        {frame.undone ? (
          <span key={table.at}>
            <Icon name="undo" /> {t("undo.done")}
          </span>
        ) : recap.length ? (
          <Recap moves={recap} />
        ) : (
          last && !frame.scene && <Line key={lines.length} event={last} faceDown={false} />
        )}
      </p>
      {table.hints && !screen && <HintButton />}
      <IconButton icon="log" label={t("log.title")} onClick={() => setReading(true)} />
      {reading && <LogDialog onClose={() => setReading(false)} />}
      {reacting && (
        <div class="emoji">
          {(Object.keys(EMOJI) as React["emoji"][]).map((name) => (
            <button
              key={name}
              type="button"
              class="round"
              aria-label={say(`emoji.${name}`)}
              onClick={() => react(name)}
            >
              {EMOJI[name]}
            </button>
          ))}
        </div>
      )}
      {table.shared && !screen && (
        <IconButton icon="smile" label={t("emoji.button")} onClick={() => setReacting(!reacting)} />
      )}
    </div>
  );
}
