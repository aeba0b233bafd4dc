import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sound } from "../audio/sound";
import { TheChoice, useChoosing } from "../board/choosing";
import { useGame } from "../board/context";
import { Flights } from "../board/flights";
import { Player } from "../board/Player";
import { tempoOf } from "../board/pace";
import { Goal } from "../boulevard/Goal";
import { StopGoal } from "../hints/Stop";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { Guard } from "../ui/Guard";
import { inCoins, t } from "../words";
import { Announcer } from "./Announcer";
import { Casino } from "./Casino";
import { Ending } from "./Ending";
import { Ticker } from "./Log";
import { RoundEnd } from "./RoundEnd";
import { Seats } from "./Seats";
import { TopBar } from "./TopBar";
import { Clock, Tray } from "./Tray";
import { UndoConsent } from "./Undo";

export function Game() {
  const { table, board, frame, screen, kids, guide } = useGame();
  const cover = useCover();
  const choosing = useChoosing(cover !== null);
  useTurnSignal();
  const over = table.ending && !frame.busy;
  const [celebrated, celebrate] = useState(0);
  const betweenRounds = table.due === "deal" && board.paid_out && !frame.busy;
  useLayoutEffect(() => {
    inCoins.value = kids;
    return () => {
      inCoins.value = false;
    };
  }, [kids]);
  const tiles = board.options.tiles.length && board.options.tile_casinos;
  return (
    <TheChoice.Provider value={choosing}>
      <div
        class={classes("table", {
          tv: screen,
          over,
          kids,
          guided: !!guide,
          "with-machine": board.options.slot_machine,
        })}
        style={{ "--tempo": tempoOf(table) }}
        data-tiles={tiles}
        data-at={table.at}
        data-due={frame.busy ? "show" : table.due}
      >
        <TopBar />
        {table.ending && over ? (
          <Guard of={frame.update}>
            <Ending ending={table.ending} />
          </Guard>
        ) : (
          <main>
            <div class="board">
              <Guard of={frame.update}>
                {board.options.solo ? <Goal /> : table.stop && <StopGoal />}
                <Seats />
              </Guard>
              {betweenRounds && celebrated !== board.round ? (
                <Guard of={frame.update}>
                  <RoundEnd onClose={() => celebrate(board.round)} />
                </Guard>
              ) : (
                <div class="strip" key={board.round}>
                  {board.casinos.map((casino, index) => (
                    <Guard key={casino.name} of={frame.update}>
                      <Casino number={index + 1} />
                    </Guard>
                  ))}
                </div>
              )}
            </div>
            <Guard of={frame.update}>{guide ? guide.coach : <Ticker />}</Guard>
            <Guard of={frame.update}>
              <Tray />
            </Guard>
          </main>
        )}
        <Guard of={frame.update}>
          <Flights />
          <Announcer />
        </Guard>
      </div>
      {cover}
      <UndoConsent />
    </TheChoice.Provider>
  );
}

/** On a shared screen, hides the table before a secret choice and again before the answer to it. */
function useCover() {
  const { table, you, board, ready, nameOf } = useGame();
  const [lifted, lift] = useState(-1);
  const secretAt = useRef(-2);
  const seat = board.to_move;
  if (you.secret) secretAt.current = table.at;
  const answering = table.at === secretAt.current + 1 && you.options.length > 0;
  if (
    !(you.secret || answering) ||
    you.seats.length < 2 ||
    !ready ||
    lifted === table.at ||
    seat === null
  )
    return null;
  const who = nameOf(seat);
  return (
    <Dialog cover title={t("cover.title", { who })}>
      <Player colour={seat} />
      <Clock />
      <p>{t(you.secret ? "cover.secret" : "cover.done")}</p>
      <button type="button" class="primary large" onClick={() => lift(table.at)}>
        {t("cover.lift", { who })}
      </button>
    </Dialog>
  );
}

/** Calls a player whose own phone it is, even in another tab. */
function useTurnSignal(): void {
  const { table, you, board } = useGame();
  const called = table.shared && board.to_move !== null && you.seats.includes(board.to_move);
  useEffect(() => {
    if (!called) return;
    sound("turn");
    const usual = document.title;
    document.title = t("title.turn");
    return () => {
      if (document.title === t("title.turn")) document.title = usual;
    };
  }, [called]);
}
