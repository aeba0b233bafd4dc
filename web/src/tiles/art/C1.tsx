import { Note } from "../../pieces/Note";
import { Holder } from "../parts";
import type { TileArt } from "../types";

export default {
  Face: ({ tile: { state } }) => (
    <>
      <Holder seat={state.holder} />
      <Note value={state.prize} />
    </>
  ),
} satisfies TileArt<{ prize: number; holder: number | null }>;
