import { useOffer } from "../board/choosing";
import { useGame } from "../board/context";
import { describeMove, describeStanding } from "../describe";
import type { Option } from "../protocol";
import { Icon } from "../ui/Icon";

export const SLOT_MACHINE = 7;

/** Sends the dice above it to the slot machine, instead of their own casino. */
export function SlotButton({ option }: { option: Option }) {
  const { table, board } = useGame();
  const move = describeMove(option, board.question, table.seats);
  return (
    <button type="button" class="to-slot" data-casino={SLOT_MACHINE} {...useOffer(option)}>
      <span class="unseen">{`${move}. ${describeStanding(option.preview[0], table.seats)}`}</span>
      <Icon name="slot" />
    </button>
  );
}
