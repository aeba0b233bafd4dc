import { useGame } from "../../board/context";
import { Die } from "../../pieces/Die";
import { t } from "../../words";
import { Some } from "../controls";
import { Holder } from "../parts";
import type { TileArt } from "../types";

export default {
  Face({ tile }) {
    const leader = useGame().board.casinos[tile.casino - 1].stakes.find(
      (stake) => !stake.tied,
    )?.colour;
    return (
      <>
        <Holder seat={typeof leader === "number" ? leader : null} />
        +
        <Die paint="black" face={2} />
        <Die paint="black" face={5} />
      </>
    );
  },
  Ask({ options }) {
    const { board } = useGame();
    const faces = board.black.filter((face) => !board.casinos[face - 1].barred);
    return (
      <Some
        things={faces.map((face) => ({
          label: t("die.black", { face }),
          face: <Die paint="black" face={face} />,
        }))}
        optionOf={(chosen) =>
          options.find(({ move }) => String(move.put) === String(chosen.map((n) => faces[n])))
        }
        confirm={t("tile.B1.confirm")}
      />
    );
  },
} satisfies TileArt;
