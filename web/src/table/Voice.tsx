// The children's mode says aloud what happens, and what the game is waiting for.
import { useEffect, useRef } from "preact/hooks";
import { sayAloud } from "../audio/speech";
import { takesPart, useGame } from "../board/context";
import { highlights } from "../board/highlights";
import { say, t } from "../words";
import { captionOf } from "./Scene";

/** Each child's moment, for the end of a round or of the game. */
export function usePraise(round?: number): string {
  const { table, frame, nameOf } = useGame();
  const events = frame.log.filter((event) => !round || event.round === round);
  return highlights(events, table.seats.length)
    .flatMap((line, seat) => (table.seats[seat].bot ? [] : `${nameOf(seat)}! ${line}`))
    .join(" ");
}

/** The words for this moment, and the explanation that goes with them the first time. */
function useSpoken(): [text: string, once?: string] {
  const { table, board, you, frame, screen, nameOf } = useGame();
  const praise = usePraise(board.round);
  const { scene, busy } = frame;
  const seat = board.to_move;
  if (scene?.kind === "payout") return [""];
  if (scene) {
    const tie = scene.kind === "tied" || frame.upset?.kind === "tie";
    return [captionOf(scene, frame, table.seats, true), tie ? t("speak.sign") : undefined];
  }
  if (table.undo_asker !== null) return [t("undo.waiting")];
  if (table.due === "deal" && board.paid_out && !busy)
    return [`${praise} ${takesPart(you) ? t("speak.deal") : ""}`];
  if (busy || seat === null || table.seats[seat].bot) return [""];
  const who = nameOf(seat);
  if (!screen && !you.seats.includes(seat)) return [t("tray.their_turn", { who })];
  if (board.question === "place")
    return [
      t("speak.pick"),
      you.options.some(({ move }) => move.pass) ? t("speak.chip") : undefined,
    ];
  if (board.question && board.question !== "before_roll")
    return [say(`ask.${board.question}`, { who })];
  const crowned = board.casinos.some(({ stakes }) => stakes.some((stake) => stake.note));
  return [t("speak.turn", { who }), crowned ? t("speak.crown") : undefined];
}

export function Voice() {
  const [text, once] = useSpoken();
  const { scene, undone } = useGame().frame;
  const explained = useRef(new Set<string>());
  useEffect(() => {
    if (!text) return;
    const more = once && !explained.current.has(once) && once;
    if (more) explained.current.add(more);
    sayAloud([undone && t("undo.done"), text, more].filter(Boolean).join(" "));
  }, [text, scene]);
  return null;
}
