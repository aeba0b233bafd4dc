import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { freePaint } from "../../faces/seats";
import { cut } from "../../household/names";
import { PeoplePicker } from "../../household/PeoplePicker";
import { type Person, personById, personCalled } from "../../household/people";
import { PAINTS, Token } from "../../pieces/Token";
import type { LogPlayer } from "../../protocol";
import { Icon, IconButton } from "../../ui/Icon";
import { say, t } from "../../words";
import { colourName } from "../describe";

interface Props {
  /** A log's players have seats, by which a field follows its player when another leaves. */
  players: LogPlayer[];
  most: number;
  /** A guest's own people are not those of the log's household. */
  guest?: boolean;
  canLeave: (place: number) => boolean;
  onPick: (person: Person) => void;
  onAdd: (player: LogPlayer) => void;
  onTyping?: (place: number, name: string) => void;
  /** Once a name has been typed to its end. */
  onNamed?: (place: number, name: string) => void;
  onRepaint: (place: number, paint: LogPlayer["paint"]) => void;
  onRemove: (place: number) => void;
}

export function Players({ players, most, guest, canLeave, onRemove, ...on }: Props) {
  // Only the field in hand shows what is typed. The others follow other phones' edits.
  const [typing, setTyping] = useState<{ seat: number; text: string } | null>(null);
  const finish = useRef(() => {});
  finish.current = () => {
    const place = players.findIndex(({ seat }, n) => (seat ?? n) === typing?.seat);
    finish.current = () => {};
    if (typing && place >= 0) on.onNamed?.(place, typing.text);
    setTyping(null);
  };
  // Escape closes the dialog with the field still in hand.
  useLayoutEffect(() => () => finish.current(), []);
  const chosen = players.map(({ name, person }) => (personById(person) ?? personCalled(name))?.id);
  const toggle = (person: Person, playing: boolean) => {
    const place = chosen.indexOf(person.id);
    if (playing) on.onPick(person);
    else if (canLeave(place)) onRemove(place);
  };
  const full = most > 1 && players.filter((player) => player.name).length >= most;
  return (
    <>
      {!guest && <PeoplePicker chosen={chosen} full={full} onToggle={toggle} />}
      <ul class="seat-list">
        {players.map(({ name, paint, ...more }, place) => {
          const seat = more.seat ?? place;
          const who = { number: place + 1, paint: say(`paint.${paint}`) };
          return (
            <li key={seat}>
              <button
                type="button"
                class="round paint"
                aria-label={t("setup.paint", who)}
                title={t("setup.paint", who)}
                onClick={() => on.onRepaint(place, freePaint(players, PAINTS.indexOf(paint)))}
              >
                <Token paint={paint} />
              </button>
              <input
                aria-label={t("setup.name", who)}
                placeholder={colourName(paint)}
                value={typing?.seat === seat ? typing.text : name}
                autocomplete="off"
                onBlur={() => finish.current()}
                onKeyDown={({ key, isComposing }) =>
                  key === "Enter" && !isComposing && finish.current()
                }
                onInput={({ currentTarget: { value } }) => {
                  setTyping({ seat, text: cut(value) });
                  on.onTyping?.(place, cut(value));
                }}
              />
              {canLeave(place) && (
                <IconButton
                  icon="close"
                  label={t("setup.remove", who)}
                  onClick={() => onRemove(place)}
                />
              )}
            </li>
          );
        })}
      </ul>
      {players.length > most && <p class="problem">{t("setup.too_many", { most })}</p>}
      {players.length < most && (
        <div class="buttons left">
          <button
            type="button"
            onClick={() => on.onAdd({ name: "", paint: freePaint(players), bot: false })}
          >
            <Icon name="plus" />
            {t("pad.add_player")}
          </button>
        </div>
      )}
    </>
  );
}

/** A person at this table, in their own colour if it is free. */
export const playerFor = ({ id, name, paint }: Person, others: LogPlayer[]): LogPlayer => ({
  name,
  paint: freePaint(others, PAINTS.indexOf(paint)),
  bot: false,
  person: id,
});
