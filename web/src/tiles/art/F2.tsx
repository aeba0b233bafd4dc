import { Prize } from "../../pieces/Prize";
import { say, t } from "../../words";
import { Carry } from "../controls";
import { Space } from "../parts";
import type { TileArt } from "../types";

const Reward = ({ amount }: { amount: number }) =>
  amount ? <Prize amount={amount} /> : <span class="prize">{t("tile.shift")}</span>;

export default {
  roomy: true,
  Face: ({ tile: { state, spaces } }) => (
    <ol class="track spaces">
      {spaces.map((space, n) => (
        <li key={space.name} style={{ flexGrow: state.room[n] }}>
          <Reward amount={state.awards[n]} />
          <Space space={space} room={state.room[n]} />
        </li>
      ))}
    </ol>
  ),
  Ask: ({ options }) => (
    <Carry
      options={options}
      casinoOf={({ move }) => move.lift}
      thingOf={({ move, award }) => ({
        label: say(`tile.F2.${move.reward}`),
        face: <Reward amount={award} />,
      })}
    />
  ),
} satisfies TileArt<{ room: number[]; awards: number[] }>;
