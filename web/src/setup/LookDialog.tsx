import { CharacterPicker } from "../faces/CharacterPicker";
import { castOf } from "../faces/cast";
import type { Seat } from "../faces/seats";
import { PAINTS, Token } from "../pieces/Token";
import { Dialog } from "../ui/Dialog";
import { say, t } from "../words";

interface Props {
  name: string;
  seats: Seat[];
  number: number;
  onEdit: (part: Partial<Seat>) => void;
  onClose: () => void;
}

/** A seat's animal and colour. A bot keeps its own face. */
export function LookDialog({ name, seats, number, onEdit, onClose }: Props) {
  const [seat, cast] = [seats[number], castOf(seats)];
  const character = seat.bot ? null : cast[number];
  return (
    <Dialog title={name} onClose={onClose}>
      {character && (
        <CharacterPicker
          chosen={character}
          taken={cast}
          onChoose={(character) => onEdit({ character: character })}
        />
      )}
      <fieldset class="paints" aria-label={t("setup.colour")}>
        {PAINTS.map((paint) => (
          <button
            key={paint}
            type="button"
            aria-label={say(`paint.${paint}`)}
            aria-pressed={paint === seat.paint}
            disabled={seats.some((other) => other !== seat && other.paint === paint)}
            onClick={() => onEdit({ paint, character })}
          >
            <Token paint={paint} />
          </button>
        ))}
      </fieldset>
      <button type="button" class="primary" onClick={onClose}>
        {t("done")}
      </button>
    </Dialog>
  );
}
