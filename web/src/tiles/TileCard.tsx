import { useState } from "preact/hooks";
import { useGame } from "../board/context";
import type { TileView } from "../protocol";
import { PracticeLink } from "../reference/PracticeLink";
import { Dialog } from "../ui/Dialog";
import { say, t } from "../words";
import { TileEmblem } from ".";
import { TileFace } from "./TileFace";

/** A tile where it lies, below its casino. A tap gives its rule. */
export function TileCard({ tile }: { tile: TileView }) {
  const { table, frame } = useGame();
  const [open, setOpen] = useState(false);
  const name = say(`tile.${tile.id}.name`);
  const active = (frame.scene ? frame.scene.tile : table.tile) === tile.id;
  return (
    <div class={`tile ${active ? "active" : ""}`} data-tile={tile.id}>
      {/* A small casino has no heading of its own for this to stand under. */}
      <h3 aria-level={2}>
        <button
          type="button"
          aria-label={t("tile.rule_of", { name })}
          onClick={() => setOpen(true)}
        >
          <TileEmblem id={tile.id} />
          <span>{name}</span>
        </button>
      </h3>
      <TileFace tile={tile} />
      {open && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <TileRule tile={tile} />
        </Dialog>
      )}
    </div>
  );
}

export function TileRule({ tile }: { tile: TileView }) {
  const { table, guide, kids } = useGame();
  return (
    <>
      {" "}
      <div class="tile-large">
        <TileEmblem id={tile.id} />
        <TileFace tile={tile} />
      </div>
      <p>{say(`tile.${tile.id}.rule`)}</p>
      {!guide && !kids && <PracticeLink tile={tile.id} from={`table/${table.id}`} />}
    </>
  );
}
