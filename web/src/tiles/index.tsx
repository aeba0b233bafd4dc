// The build gathers every file in `art/` and names it by its tile's id.
import arts from "all-tile-art";
import type { TileArt } from "./types";

export const artOf = (id: string): TileArt => arts[id];

export { TileEmblem } from "../pieces/TileEmblem";
