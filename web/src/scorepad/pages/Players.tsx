import { freePaint } from "../../people/seats";
import { PAINTS, Token } from "../../pieces/Token";
import { Icon, IconButton } from "../../ui/Icon";
import { say, t } from "../../words";
import { nameKey, tidy } from "../files/spelling";
import { LONGEST_NAME, type Player } from "../log";

export const colourName = (paint: string): string => say(`pad.colour.${paint}`);

/** A player with no name goes by their colour, and no two have the same name. */
export function named(players: Player[]): Player[] {
  const taken = new Set<string>();
  return players.map((player) => {
    const usual = tidy(player.name.replace(/\p{Cs}/gu, "")) || colourName(player.paint);
    let name = usual;
    for (let number = 2; taken.has(nameKey(name)); number++) {
      name = t("player.repeated", { name: [...usual].slice(0, 70).join(""), number });
    }
    taken.add(nameKey(name));
    return { ...player, name };
  });
}

interface Props {
  players: Player[];
  most: number;
  /** The first so many cannot be removed, as there are entries in their seats. */
  seated?: number;
  onChange: (players: Player[]) => void;
}

export function Players({ players, most, seated = 0, onChange }: Props) {
  const edit = (seat: number, part: Partial<Player>) =>
    onChange(players.map((one, n) => (n === seat ? { ...one, ...part } : one)));
  return (
    <>
      <ul class="seat-list">
        {players.map(({ name, paint }, seat) => {
          const who = { number: seat + 1, paint: say(`paint.${paint}`) };
          return (
            <li key={seat}>
              <button
                type="button"
                class="round paint"
                aria-label={t("setup.paint", who)}
                title={t("setup.paint", who)}
                onClick={() => edit(seat, { paint: freePaint(players, PAINTS.indexOf(paint)) })}
              >
                <Token paint={paint} />
              </button>
              <input
                aria-label={t("setup.name", who)}
                placeholder={colourName(paint)}
                value={name}
                maxLength={LONGEST_NAME}
                autocomplete="off"
                onInput={(event) => edit(seat, { name: event.currentTarget.value })}
              />
              {seat >= seated && (
                <IconButton
                  icon="close"
                  label={t("setup.remove", who)}
                  onClick={() => onChange(players.filter((_, n) => n !== seat))}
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
            onClick={() =>
              onChange([...players, { name: "", paint: freePaint(players), bot: false }])
            }
          >
            <Icon name="plus" />
            {t("pad.add_player")}
          </button>
        </div>
      )}
    </>
  );
}
