import { useGame } from "../board/context";
import { Player } from "../board/Player";
import { StakeDice, Takes } from "../board/Stakes";
import { Reels } from "../boulevard/Reels";
import { pipsOf } from "../describe";
import { Building } from "../pieces/Building";
import { Die } from "../pieces/Die";
import { Legend } from "../reference/Legend";
import { TileRule } from "../tiles/TileCard";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { say, t } from "../words";
import { Notes } from "./Notes";

/** A casino opened large, with all that a crowded table leaves out. */
export function CasinoDialog({ number, onClose }: { number: number; onClose: () => void }) {
  const { board, frame, kids, nameOf, paintOf } = useGame();
  const casino = board.casinos[number - 1];
  const tile = board.tiles.find((tile) => tile.casino === number);
  const veiled = frame.pending.some(({ kind }) => kind === "rainbow");
  return (
    <Dialog title={say(`casino.${number}`)} onClose={onClose}>
      <div class="casino-large">
        <div class="facade">
          <Building number={number} />
          <span class="casino-number">
            <Die paint="ivory" face={number} />
          </span>
        </div>
        <Notes number={number} />
        {casino.closed && <Reels now={casino} />}
      </div>
      {casino.barred && <p class="problem">{t("casino.barred")}</p>}
      {!casino.stakes.length && <p>{t("stake.none")}</p>}
      <ol class="stakes-large">
        {casino.stakes.map((stake) => (
          <li
            key={stake.colour}
            class={classes("stake", { tied: stake.tied })}
            data-paint={paintOf(stake.colour)}
          >
            <Player
              colour={stake.colour}
              mood={stake.tied ? "sad" : stake.note ? "happy" : "calm"}
            />
            <div>
              <p>
                <bdi>{nameOf(stake.colour)}</bdi>
                <b>
                  {pipsOf(stake)
                    ? t("text.pips", { dice: stake.count, pips: pipsOf(stake) })
                    : stake.count}
                </b>
                {!veiled && <Takes standing={casino} stake={stake} />}
              </p>
              <StakeDice stake={stake} face={number} />
            </div>
          </li>
        ))}
      </ol>
      {kids && <Legend />}
      {tile && (
        <>
          <h3>{say(`tile.${tile.id}.name`)}</h3>
          <TileRule tile={tile} />
        </>
      )}
    </Dialog>
  );
}
