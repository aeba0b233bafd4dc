import { PickDie } from "../controls";
import { Space } from "../parts";
import type { TileArt } from "../types";

export default {
  roomy: true,
  Face: ({ tile }) => (
    <span class="ring">
      <Space space={tile.spaces[0]} room={2} />
    </span>
  ),
  Ask: PickDie,
} satisfies TileArt;
