import { t } from "../../words";
import { Carry, dieThing } from "../controls";
import { Holder } from "../parts";
import type { TileArt } from "../types";

export default {
  Face: ({ tile: { state } }) => (
    <>
      <Holder seat={state.holder} />
      {t(state.holder === null ? "tile.D2.free" : "tile.D2.held")}
    </>
  ),
  Ask: ({ options }) => (
    <Carry options={options} casinoOf={({ move }) => move.power} thingOf={dieThing} />
  ),
} satisfies TileArt<{ holder: number | null }>;
