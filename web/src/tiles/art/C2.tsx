import { thousands } from "../../words";
import { Holder } from "../parts";
import type { TileArt } from "../types";

export default {
  Face: ({ tile: { state } }) => (
    <>
      <span class="row">
        {state.unlucky.map((seat) => (
          <span key={seat}>
            <Holder seat={seat} />
          </span>
        ))}
      </span>
      <b>{thousands(-state.fine)}</b>
    </>
  ),
} satisfies TileArt<{ fine: number; unlucky: number[] }>;
