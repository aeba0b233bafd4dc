import { useMemo, useState } from "preact/hooks";
import { PersonEditor } from "../../household/PersonEditor";
import { addPerson, editPerson, mergedInto, personById } from "../../household/people";
import { Select } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { plain, t } from "../../words";
import type { Summary } from "../rules/summaries";
import { type Career, careersOf, metBy } from "./careers";

/** A name that only games have becomes a person, so that it can be edited. */
export const personFor = ({ person, name, paint }: Career): string =>
  person ?? addPerson(name, { paint });

interface Props {
  id: string;
  /** Every game, whatever the filters. */
  games: Summary[];
  /** With the person who is left. */
  onDone: (id: string) => void;
}

export function EditPlayer({ id, games, onDone }: Props) {
  const person = personById(id);
  const [key, setKey] = useState("");
  // Two who sat at one table cannot be one person.
  const strangers = useMemo(() => {
    const met = metBy(id, games);
    return careersOf(games).filter(
      (career) => !career.bot && career.key !== id && !met.has(career.key),
    );
  }, [games, person]);
  const twin = strangers.find((stranger) => stranger.key === key);
  function merge(other: Career) {
    const same_as = personFor(other);
    editPerson(id, { same_as });
    onDone(same_as);
  }
  return (
    <PersonEditor person={person} onDone={() => onDone(id)}>
      {mergedInto(id).map((other) => (
        <button key={other.id} type="button" onClick={() => editPerson(other.id, { same_as: "" })}>
          <Icon name="undo" />
          {t("pad.rename.unmerge", { name: other.name })}
        </button>
      ))}
      {strangers.length > 0 && (
        <Select
          label={t("pad.rename.same")}
          value={key}
          choices={[
            ["", t("pad.rename.nobody")],
            ...strangers.map((stranger): [string, string] => [stranger.key, plain(stranger.name)]),
          ]}
          onChange={setKey}
        />
      )}
      {twin && (
        <>
          <p class="pad-aside">
            {t("pad.rename.merging", { one: person?.name, other: twin.name })}
          </p>
          <button type="button" onClick={() => merge(twin)}>
            {t("pad.rename.merge")}
          </button>
        </>
      )}
    </PersonEditor>
  );
}
