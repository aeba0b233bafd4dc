import { Die } from "../../pieces/Die";
import { upTo } from "../../ui/fields";
import { t } from "../../words";
import { Carry } from "../controls";
import type { TileArt } from "../types";

const Group = ({ size }: { size: number }) => (
  <span class="huddle">
    {upTo(size).map((n) => (
      <Die key={n} paint="grey" face={size} />
    ))}
  </span>
);

export default {
  roomy: true,
  Face: ({ tile: { state } }) => (
    <span class="huddles" role="img" aria-label={t("tile.F1.state", state)}>
      {state.groups.map((size, n) => (
        <Group key={n} size={size} />
      ))}
    </span>
  ),
  Ask: ({ options }) => (
    <Carry
      options={options}
      casinoOf={({ move }) => move.block}
      thingOf={({ move }) => ({
        label: t("tile.F1.group", { count: move.group }),
        face: <Group size={Number(move.group)} />,
      })}
    />
  ),
} satisfies TileArt<{ groups: number[] }>;
