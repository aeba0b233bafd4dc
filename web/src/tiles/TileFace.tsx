import type { TileView } from "../protocol";
import { Guard } from "../ui/Guard";
import { artOf } from ".";

/** If a face fails, the tile's name, rule and questions are still there to play by. */
export function TileFace({ tile }: { tile: TileView }) {
  const { Face } = artOf(tile.id);
  return (
    <div class="tile-face">
      <Guard of={tile}>
        <Face tile={tile} />
      </Guard>
    </div>
  );
}
