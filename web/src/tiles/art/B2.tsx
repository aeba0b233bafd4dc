import { useGame } from "../../board/context";
import { Die } from "../../pieces/Die";
import { Prize } from "../../pieces/Prize";
import { Icon } from "../../ui/Icon";
import { t } from "../../words";
import { Pick } from "../controls";
import { Track } from "../parts";
import type { TileArt } from "../types";

export default {
  roomy: true,
  Face: ({ tile: { state } }) => <Track rising prizes={state.ladder} at={state.step} />,
  Ask({ options: [higher, lower, stop] }) {
    const [one, other] = useGame().board.black;
    return (
      <>
        <span class="total">
          <span>
            <Die paint="black" face={one} />
            <Die paint="black" face={other} />
          </span>
          = {one + other}
        </span>
        <Pick option={higher}>
          <Icon name="up" />
          {t("move.call.higher")}
        </Pick>
        <Pick option={lower}>
          <Icon name="down" />
          {t("move.call.lower")}
        </Pick>
        <Pick option={stop}>
          <Prize amount={stop.award} />
          {t("move.call.stop")}
        </Pick>
      </>
    );
  },
} satisfies TileArt<{ ladder: number[]; step: number | null }>;
