import { Prize } from "../../pieces/Prize";
import { briefly } from "../../words";
import { lastTransfer, MovedDie, Pick } from "../controls";
import { Space } from "../parts";
import type { TileArt } from "../types";

export default {
  Face: ({ tile }) => (
    <ol class="track spaces">
      {tile.spaces.map((space, n) => (
        <li key={space.name}>
          <small>{briefly(space.notes[0])}</small>
          <Space space={space} face={n + 1} />
        </li>
      ))}
    </ol>
  ),
  Ask: ({ tile, options }) =>
    options.map((option, n) => (
      <Pick key={n} option={option}>
        <MovedDie transfer={lastTransfer(option)} face={Number(option.move.nice)} />
        <Prize amount={tile.spaces[Number(option.move.nice) - 1].notes[0]} />
      </Pick>
    )),
} satisfies TileArt;
