import { useState } from "preact/hooks";
import { voice } from "../audio/speech";
import { castOf } from "../faces/cast";
import { Avatar } from "../faces/Face";
import { freePaint, type Seat } from "../faces/seats";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { plain, t } from "../words";
import { named } from "./setupDraft";

interface Props {
  seats: Seat[];
  most: number;
  /** With the seats, those of the children marked; or with nothing, to change nothing. */
  onDone: (seats?: Seat[]) => void;
}

/** Asks who the children are. */
export function ChildrenDialog({ most, onDone, ...props }: Props) {
  const [seats, setSeats] = useState(props.seats);
  const cast = castOf(seats);
  const mark = (number: number, child: boolean) =>
    setSeats(seats.map((seat, n) => (n === number ? { ...seat, child } : seat)));
  const add = () =>
    setSeats([...seats, { name: "", paint: freePaint(seats), bot: null, child: true }]);
  return (
    <Dialog title={t("children.who")} onClose={() => onDone()}>
      <div class="who-list">
        {named(seats).map(
          ({ name, paint, bot, child }, n) =>
            !bot && (
              <label key={paint} class="field">
                <Avatar character={cast[n]} paint={paint} mood={child ? "happy" : "calm"} />
                <bdi>{plain(name)}</bdi>
                <input type="checkbox" checked={!!child} onChange={() => mark(n, !child)} />
              </label>
            ),
        )}
      </div>
      {seats.length < most && (
        <button type="button" onClick={add}>
          <Icon name="plus" />
          {t("children.add")}
        </button>
      )}
      <p class="small">{t("children.about")}</p>
      {!voice.value && <p class="problem">{t("children.no_voice")}</p>}
      <button type="button" class="primary" onClick={() => onDone(seats)}>
        {t("done")}
      </button>
    </Dialog>
  );
}
