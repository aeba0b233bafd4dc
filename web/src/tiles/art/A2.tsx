import { Amount } from "../../pieces/Coins";
import type { TileArt } from "../types";

export default {
  Face: ({ tile: { state } }) => (
    <b class="marquee" key={state.pot}>
      <Amount value={state.pot} />
    </b>
  ),
} satisfies TileArt<{ pot: number }>;
