import { say, t } from "../words";
import { CHARACTERS, type Character } from "./cast";
import { Face } from "./Face";

interface Props {
  chosen: Character;
  /** Those that others at the table have. */
  taken?: Character[];
  onChoose: (character: Character) => void;
}

export const CharacterPicker = ({ chosen, taken = [], onChoose }: Props) => (
  <fieldset class="characters" aria-label={t("character.title")}>
    {CHARACTERS.map((character) => (
      <button
        key={character}
        type="button"
        aria-label={say(`character.${character}`)}
        aria-pressed={character === chosen}
        disabled={character !== chosen && taken.includes(character)}
        onClick={() => onChoose(character)}
      >
        <Face character={character} mood={character === chosen ? "happy" : "calm"} />
      </button>
    ))}
  </fieldset>
);
