import { useState } from "preact/hooks";
import { voice } from "../audio/speech";
import { castOf } from "../faces/cast";
import { Avatar } from "../faces/Face";
import type { Seat } from "../faces/seats";
import { cut } from "../household/names";
import { Dialog } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { plain, t } from "../words";
import { isNobody, named, withNewcomer } from "./setupDraft";

interface Props {
  seats: Seat[];
  most: number;
  suggestedBots: boolean;
  /** With those who play, the children marked; or with nothing, to change nothing. */
  onDone: (seats?: Seat[]) => void;
}

/** The one unnamed player that a set-up starts with is nobody in this family. */
const withoutPlaceholder = (seats: Seat[]): Seat[] =>
  seats.length > 1 && seats.filter((seat) => !seat.bot).length === 1
    ? seats.filter((seat) => !isNobody(seat) || seat.child)
    : seats;

/** Asks who plays, and which of them are children. */
export function ChildrenDialog({ most, suggestedBots, onDone, ...props }: Props) {
  const [seats, setSeats] = useState(withoutPlaceholder(props.seats));
  const [newest, setNewest] = useState<string>();
  const edit = (number: number, part: Partial<Seat>) =>
    setSeats(seats.map((seat, n) => (n === number ? { ...seat, ...part } : seat)));
  function add(child: boolean) {
    const more = withNewcomer(seats, child, suggestedBots);
    setSeats(more);
    setNewest(more.findLast((seat) => !seat.bot)?.paint);
  }
  const focusOnce = (input: HTMLInputElement | null) => {
    input?.focus();
    if (input) setNewest(undefined);
  };
  return (
    <Dialog title={t("children.who")} onClose={() => onDone()}>
      <ul class="who-list">
        {named(seats).map(({ name, paint, bot, child }, n) => (
          <li key={paint}>
            <Avatar character={castOf(seats)[n]} paint={paint} mood={child ? "happy" : "calm"} />
            {bot ? (
              <bdi>{t("children.bot", { who: plain(name) })}</bdi>
            ) : (
              <>
                <input
                  ref={paint === newest ? focusOnce : undefined}
                  aria-label={t("setup.name", { number: n + 1 })}
                  placeholder={t("children.name")}
                  value={seats[n].name}
                  autocomplete="off"
                  onInput={(event) =>
                    edit(n, { name: cut(event.currentTarget.value), person: null })
                  }
                />
                <label>
                  <input
                    type="checkbox"
                    aria-label={t("children.is_child", { who: name })}
                    checked={!!child}
                    onChange={() => edit(n, { child: !child })}
                  />
                  {t("setup.child")}
                </label>
              </>
            )}
            {most > 1 && (
              <IconButton
                icon="close"
                label={t("setup.remove", { number: n + 1 })}
                onClick={() => setSeats(seats.filter((_, other) => other !== n))}
              />
            )}
          </li>
        ))}
      </ul>
      {seats.length < most && (
        <div class="buttons left">
          {[true, false].map((child) => (
            <button key={String(child)} type="button" onClick={() => add(child)}>
              <Icon name="plus" />
              {t(child ? "children.add" : "children.add_adult")}
            </button>
          ))}
        </div>
      )}
      <p class="small">{t("children.about")}</p>
      {!voice.value && <p class="problem">{t("children.no_voice")}</p>}
      <button
        type="button"
        class="primary"
        disabled={seats.every((seat) => seat.bot)}
        onClick={() => onDone(seats)}
      >
        {t("done")}
      </button>
    </Dialog>
  );
}
