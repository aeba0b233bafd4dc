import { useState } from "preact/hooks";
import { castOf } from "../faces/cast";
import { Avatar } from "../faces/Face";
import { botLabel, type Seat } from "../faces/seats";
import { cut } from "../household/names";
import { Die } from "../pieces/Die";
import { Select, upTo } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { t } from "../words";
import { LookDialog } from "./LookDialog";
import { CHILD_DICE } from "./setupDraft";

export const USUAL_DICE = 8;
const MOST_DICE = 12;

interface Props {
  seats: Seat[];
  number: number;
  /** The name that the seat gets if none is typed. */
  usualName: string;
  bots: string[];
  solo: boolean;
  onChange: (seat: Seat | null) => void;
}

export function SeatRow({ seats, number, usualName, bots, solo, onChange }: Props) {
  const [choosing, setChoosing] = useState(false);
  const seat = seats[number];
  const edit = (part: Partial<Seat>) => onChange({ ...seat, ...part });
  const who = { number: number + 1 };
  // No bot's name has a space.
  const [person, child] = [" person", " child"];
  const playedBy = (choice: string) =>
    edit({
      bot: bots.includes(choice) ? choice : null,
      child: choice === child,
      ...(bots.includes(choice) && { character: null, person: null }),
      dice: choice === child ? CHILD_DICE : seat.child ? null : seat.dice,
    });
  return (
    <li>
      <button
        type="button"
        class="round look"
        aria-label={t("setup.look", who)}
        title={t("setup.look", who)}
        onClick={() => setChoosing(true)}
      >
        <Avatar character={castOf(seats)[number]} paint={seat.paint} />
      </button>
      {choosing && (
        <LookDialog
          name={seat.name || usualName}
          seats={seats}
          number={number}
          onEdit={edit}
          onClose={() => setChoosing(false)}
        />
      )}
      <input
        aria-label={t("setup.name", who)}
        placeholder={usualName}
        value={seat.name}
        autocomplete="off"
        onInput={(event) => edit({ name: cut(event.currentTarget.value), person: null })}
      />
      <Select
        bare
        label={t("setup.played_by", who)}
        value={seat.bot ?? (seat.child ? child : person)}
        choices={[
          [person, t("setup.person")],
          [child, t("setup.child")],
          ...bots.map((bot): [string, string] => [bot, botLabel(bot)]),
        ]}
        onChange={playedBy}
      />
      {!solo && (
        <IconButton icon="close" label={t("setup.remove", who)} onClick={() => onChange(null)} />
      )}
      {seat.child && !solo && (
        <fieldset class="handicap" aria-label={t("children.extra.of", who)}>
          <span class="small">{t("children.extra")}</span>
          {upTo(MOST_DICE - USUAL_DICE).map((count) => {
            const given = (seat.dice ?? USUAL_DICE) - USUAL_DICE;
            return (
              <button
                key={count}
                type="button"
                class="round"
                aria-label={t("children.extra.count", { count })}
                aria-pressed={count <= given}
                onClick={() => edit({ dice: USUAL_DICE + count - Number(count === given) })}
              >
                <Die paint={count <= given ? seat.paint : "none"} face={count} />
              </button>
            );
          })}
        </fieldset>
      )}
    </li>
  );
}
