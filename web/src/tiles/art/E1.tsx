import { TileEmblem } from "../../pieces/TileEmblem";
import { t } from "../../words";
import { Carry } from "../controls";
import { Track } from "../parts";
import type { TileArt } from "../types";

export default {
  roomy: true,
  Face: ({ tile: { state } }) => <Track prizes={state.loop} at={state.marker} />,
  Ask: ({ options }) => (
    <Carry
      options={options}
      casinoOf={({ move }) => move.barrier}
      thingOf={() => ({
        label: t("tile.E1.barrier"),
        face: <TileEmblem id="E1" />,
      })}
    />
  ),
} satisfies TileArt<{ loop: number[]; marker: number }>;
