import { briefly } from "../../words";
import { Holder } from "../parts";
import type { TileArt } from "../types";

export default {
  Face: ({ tile: { state } }) => (
    <ol class="track">
      {state.wages.map((wage, seat) => (
        <li key={seat}>
          <Holder seat={seat} />
          {briefly(wage)}
        </li>
      ))}
    </ol>
  ),
} satisfies TileArt<{ wages: number[] }>;
