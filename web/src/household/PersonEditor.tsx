import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CharacterPicker } from "../faces/CharacterPicker";
import { freePaint } from "../faces/seats";
import { PAINTS, Token } from "../pieces/Token";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { say, t } from "../words";
import { cut, nameKey, tidy } from "./names";
import {
  addPerson,
  editPerson,
  freeCharacter,
  type Person,
  type PersonEdit,
  people,
  personCalled,
} from "./people";

interface Props {
  /** Left out for someone new. */
  person?: Person;
  /** With their name, if it was saved. */
  onDone: (name?: string) => void;
  children?: ComponentChildren;
}

export function PersonEditor({ person, onDone, children }: Props) {
  // Only what was touched is saved, so another phone's edit of the rest holds.
  const [edit, setEdit] = useState<PersonEdit>({});
  const fresh = {
    paint: freePaint(people.value),
    character: freeCharacter(),
    child: false,
  };
  const shown = { name: "", ...fresh, ...person, ...edit };
  const name = tidy(shown.name);
  const twin = personCalled(name);
  const renamed = nameKey(name) !== nameKey(person?.name ?? "");
  const taken = twin && renamed && (person || !twin.removed);
  const change = (part: PersonEdit) => setEdit({ ...edit, ...part });

  function save(event: Event) {
    event.preventDefault();
    if (person) editPerson(person.id, edit.name ? { ...edit, name } : edit);
    else addPerson(name, { ...fresh, ...edit, name });
    onDone(name);
  }
  function remove() {
    if (person) editPerson(person.id, { removed: true });
    onDone();
  }

  return (
    <Dialog title={t(person ? "person.edit" : "person.add")} onClose={() => onDone()}>
      <form class="stack person-editor" onSubmit={save}>
        <label class="stack">
          {t("person.name")}
          <input
            value={shown.name}
            autocomplete="off"
            autofocus={!person}
            onInput={(event) => change({ name: cut(event.currentTarget.value) })}
          />
        </label>
        <div role="alert">{taken && <p class="problem">{t("person.taken", { name })}</p>}</div>
        <fieldset class="person-paints" aria-label={t("person.paint")}>
          {PAINTS.map((paint) => (
            <button
              key={paint}
              type="button"
              aria-label={say(`paint.${paint}`)}
              aria-pressed={paint === shown.paint}
              onClick={() => change({ paint })}
            >
              <Token paint={paint} />
            </button>
          ))}
        </fieldset>
        <CharacterPicker chosen={shown.character} onChoose={(character) => change({ character })} />
        <Switch label={t("setup.child")} on={shown.child} onChange={(child) => change({ child })} />
        <div class="buttons">
          {person && !person.removed && (
            <button type="button" onClick={remove}>
              {t("person.remove")}
            </button>
          )}
          <button type="submit" class="primary" disabled={!name || !!taken}>
            {t("person.save")}
          </button>
        </div>
        {person && <p class="small">{t("person.about")}</p>}
      </form>
      {children}
    </Dialog>
  );
}
