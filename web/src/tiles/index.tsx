// The build gathers every file in `art/` and names it by its tile's id.
import arts from "all-tile-art";
import type { TileArt } from "./types";

export const artOf = (id: string): TileArt => arts[id];

export const TileEmblem = ({ id }: { id: string }) => (
  <svg class="emblem" viewBox="0 0 48 48" aria-hidden="true">
    {artOf(id).emblem}
  </svg>
);
