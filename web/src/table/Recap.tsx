import { useGame } from "../board/context";
import { Die } from "../pieces/Die";
import { Chip } from "../pieces/Note";
import { Token } from "../pieces/Token";
import type { Event } from "../protocol";

const isMove = ({ kind }: Event) => kind === "placed" || kind === "passed";

/** The others' moves since this device's last, while it has a turn to take. */
export function useRecap(): Event[] {
  const { table, board, you, frame } = useGame();
  const ours = (who: unknown) => you.seats.some((seat) => seat === who);
  if (frame.busy || table.tile || !ours(board.to_move)) return [];
  const since = frame.log.findLastIndex(
    (event) => event.kind === "dealt" || (isMove(event) && ours(event.who)),
  );
  const moves = frame.log.slice(since + 1).filter(isMove);
  // Other news, such as a seat that has moved, needs its sentence. So does a single move.
  const last = frame.log.findLast(({ kind }) => kind !== "rolled");
  return moves.length > 1 && last && (isMove(last) || last.tile) ? moves : [];
}

/** Who put how many dice where. The log says the same in words. */
export function Recap({ moves }: { moves: Event[] }) {
  const { paintOf } = useGame();
  return (
    <span class="recap">
      {moves.map(({ who, kind, count, casino }, n) => {
        const paint = paintOf(who ?? 0);
        return (
          <span key={n} data-paint={paint}>
            <Token paint={paint} />
            {kind === "passed" ? (
              <Chip />
            ) : (
              <>
                {count}×<Die paint={paint} face={casino ?? 0} />
              </>
            )}
          </span>
        );
      })}
    </span>
  );
}
