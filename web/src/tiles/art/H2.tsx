import { useTargets } from "../../board/choosing";
import { useGame } from "../../board/context";
import { Die } from "../../pieces/Die";
import { Note } from "../../pieces/Note";
import { TileEmblem } from "../../pieces/TileEmblem";
import type { Option } from "../../protocol";
import { say } from "../../words";
import { Pick, PickDie } from "../controls";
import { Space } from "../parts";
import type { TileArt } from "../types";

function OtherTiles({ options }: { options: Option[] }) {
  const { tiles } = useGame().board;
  useTargets(options, ({ move }) => tiles.find((tile) => tile.id === move.activate)?.casino);
  return options.map((option, n) => (
    <Pick key={n} option={option} kind="pick named">
      {" "}
      <TileEmblem id={String(option.move.activate)} />
      {say(`tile.${option.move.activate}.name`)}
    </Pick>
  ));
}

export default {
  Face: ({ tile: { spaces } }) => (
    <>
      <span class="golden">
        <Space space={spaces[0]} face={6} />
      </span>
      <Note value={spaces[0].notes[0]} />
    </>
  ),
  Ask({ question, options }) {
    if (question === "gold") return <PickDie options={options} />;
    if (question === "activate") return <OtherTiles options={options} />;
    return options.map((option, n) => (
      <Pick key={n} option={option}>
        <Die paint="black" face={Number(option.move.use)} />
        {say(`move.use.${option.move.use}`)}
      </Pick>
    ));
  },
} satisfies TileArt;
