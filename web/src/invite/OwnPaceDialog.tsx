// Setting up a game in which each takes a turn when they have a minute.
import { useState } from "preact/hooks";
import type { NewTable } from "../protocol";
import { stored } from "../stored";
import { Dialog } from "../ui/Dialog";
import { Select, upTo } from "../ui/fields";
import { t } from "../words";

export type Pace = Pick<NewTable, "friends" | "days">;

const DAYS = [1, 2, 3, 7, 14];
const days = stored("own-pace-days", 0);

interface Props {
  /** The people who have a seat already, and the seats that are left. */
  people: number;
  free: number;
  onChoose: (pace: Pace) => void;
  onClose: () => void;
}

export function OwnPaceDialog({ people, free, onChoose, onClose }: Props) {
  const fewest = people > 1 ? 0 : Math.min(1, free);
  const [friends, setFriends] = useState(fewest);
  const counts = [0, ...upTo(free)].slice(fewest);
  return (
    <Dialog title={t("own_pace.title")} onClose={onClose}>
      <p>{t("own_pace.about")}</p>
      <div>
        <Select
          label={t(people > 1 ? "own_pace.more" : "own_pace.friends")}
          value={friends}
          choices={counts.map((count) => [count, String(count)])}
          onChange={setFriends}
        />
        <Select
          label={t("own_pace.limit")}
          value={days.value}
          choices={[
            [0, t("own_pace.no_limit")],
            ...DAYS.map((count): [number, string] => [count, t("own_pace.days", { count })]),
          ]}
          onChange={(count) => {
            days.value = count;
          }}
        />
      </div>
      <button
        type="button"
        class="primary large"
        onClick={() => onChoose({ friends, days: days.value })}
      >
        {t("own_pace.invite")}
      </button>
    </Dialog>
  );
}
