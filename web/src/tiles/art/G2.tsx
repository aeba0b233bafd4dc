import { useGame } from "../../board/context";
import { usePreview } from "../../board/Stakes";
import { describeStanding } from "../../describe";
import { Amount } from "../../pieces/Coins";
import { Die } from "../../pieces/Die";
import { Token } from "../../pieces/Token";
import { UNIT } from "../../unit";
import { say, t } from "../../words";
import { Some } from "../controls";
import type { TileArt } from "../types";

export default {
  Face({ tile }) {
    const { paintOf, table } = useGame();
    const annex = usePreview(tile.spaces[0]);
    return (
      <span
        class="annex"
        data-spot={annex.name}
        role="img"
        aria-label={`${t("casino.notes", { ...annex })} ${describeStanding(annex, table.seats)}`}
      >
        <span>
          {annex.notes.map((note) => (
            <span key={note} class="takes" data-value={note / UNIT}>
              <Amount value={note} />
            </span>
          ))}
        </span>
        <span>
          {annex.stakes.map((stake) => (
            <span key={stake.colour} class={stake.tied ? "struck" : undefined}>
              <Token paint={paintOf(stake.colour)} />
              {stake.count}
            </span>
          ))}
        </span>
      </span>
    );
  },
  Ask({ tile, options }) {
    const { board, paintOf } = useGame();
    const seat = board.to_move as number;
    const dice =
      board.casinos[tile.casino - 1].stakes.find((stake) => stake.colour === seat)?.dice ?? [];
    return (
      <Some
        things={dice.map((size) => ({
          label: say(`die.${size}`),
          face: <Die paint={paintOf(seat)} face={tile.casino} size={size} />,
        }))}
        optionOf={(chosen) =>
          options.find(
            ({ move }) =>
              move.double === chosen.length && !!move.big === chosen.some((n) => dice[n] === "big"),
          )
        }
        confirm={t("tile.G2.confirm")}
      />
    );
  },
} satisfies TileArt;
