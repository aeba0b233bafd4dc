import type { ComponentChildren } from "preact";
import { useChoice } from "../board/choosing";
import { useGame } from "../board/context";
import { Die } from "../pieces/Die";
import { scatter } from "../pieces/scatter";

import { say, t } from "../words";
import { artOf, TileEmblem } from ".";
import { Pick, Shift } from "./controls";
import { TileFace } from "./TileFace";

interface Props {
  id: string;
  /** The black dice to show; 0 for one that is yet to be rolled. */
  black: number[];
  children?: ComponentChildren;
}

/** A tile's little game, played out in the tray. */
export function Stage({ id, black, children }: Props) {
  const { board, table, frame } = useGame();
  const all = useChoice().options;
  const tile = board.tiles.find((tile) => tile.id === id);
  if (!tile) return null;
  const { Ask, roomy } = artOf(id);
  const question = board.question?.split(".")[1] ?? "";
  const options = all.filter((option) => !option.move.skip);
  const decline = all.find((option) => option.move.skip);
  const asking = options.length > 0;
  return (
    <div
      class={`stage ${asking ? "asking" : ""} ${asking && (!roomy || question === "shift") ? "crowded" : ""}`}
      data-casino={tile.casino}
      key={asking ? table.at : id}
    >
      <div class="stage-tile">
        <TileEmblem id={id} />
        <div>
          <b class="tile-name">{say(`tile.${id}.name`)}</b>
          <TileFace tile={tile} />
        </div>
      </div>
      <div class="stage-play">
        {!asking && black.length > 0 && (
          <span
            class="black-dice"
            role="img"
            aria-label={t("tray.black", { numbers: black.filter(Boolean) })}
          >
            {black.map((face, n) => (
              <span
                key={`${n}${face}`}
                class={frame.scene && face ? "tumble" : undefined}
                style={scatter(0, n)}
              >
                <Die paint="black" face={face} />
              </span>
            ))}
          </span>
        )}
        {asking && question === "shift" && <Shift options={options} />}
        {asking && question !== "shift" && Ask && (
          <Ask tile={tile} question={question} options={options} />
        )}
        {question !== "shift" &&
          !Ask &&
          options.map((option, n) => <Pick key={n} option={option} />)}
        {decline && <Pick option={decline} kind="decline" />}
        {children}
      </div>
    </div>
  );
}
