// The household's one list of people.
import { computed } from "@preact/signals";
import { CHARACTERS, type Character, isCharacter } from "../faces/cast";
import { PAINTS } from "../pieces/Token";
import type { LogPlayer, PersonChange } from "../protocol";
import { fieldsOf, groups, newId } from "./facts";
import { hashOf, nameKey, tidy } from "./names";
import { SyncedFacts } from "./SyncedFacts";

export interface Person {
  id: string;
  name: string;
  paint: LogPlayer["paint"];
  character: Character;
  child: boolean;
  /** No longer offered for new games. Their games stay in the history. */
  removed?: boolean;
  /** The person that they were merged into. */
  same_as?: string;
}

type Named = { name: string; person?: string | null };
export type PersonEdit = Partial<Omit<Person, "id">>;

export const peopleFacts = new SyncedFacts<PersonChange>("people");
export const syncPeople = (): Promise<boolean> => peopleFacts.sync();

const everyone = computed(() => {
  const found = new Map<string, Omit<Person, "character"> & { character?: string }>();
  for (const { value } of peopleFacts.facts) {
    const { person: id = "", ...facts } = fieldsOf(value);
    found.set(id, { id, name: "", paint: PAINTS[0], child: false, ...found.get(id), ...facts });
  }
  // Those who came from old logs have chosen no animal, and get one that is free.
  const all = [...found.values()].filter((person) => person.name);
  const free = CHARACTERS.filter((animal) => all.every((person) => person.character !== animal));
  return new Map(
    all.map((person, n): [string, Person] => {
      const any = () => free.pop() ?? CHARACTERS[n % CHARACTERS.length];
      return [
        person.id,
        { ...person, character: isCharacter(person.character) ? person.character : any() },
      ];
    }),
  );
});

function follow(person: Person | undefined, seen: Person[] = []): Person | undefined {
  const next = everyone.value.get(person?.same_as ?? "");
  if (!person || !next) return person;
  // Two phones may each have merged one into the other.
  if (!seen.includes(person)) return follow(next, [...seen, person]);
  return seen.slice(seen.indexOf(person)).reduce((a, b) => (a.id < b.id ? a : b));
}

const distinct = computed(() =>
  [...everyone.value.values()].filter((person) => follow(person) === person),
);
const byName = computed(() => groups(distinct.value, ({ name }) => nameKey(name)));

/** Those to pick from, by name. */
export const people = computed(() =>
  distinct.value.filter((person) => !person.removed).sort((a, b) => a.name.localeCompare(b.name)),
);

export function personCalled(name: string): Person | undefined {
  const called = byName.value.get(nameKey(name));
  return called?.find(({ removed }) => !removed) ?? called?.[0];
}

/** People of one name, whom two devices added while they were apart. */
export const namesakes = computed(() =>
  [...groups(people.value, ({ name }) => nameKey(name)).values()].filter(
    ({ length }) => length > 1,
  ),
);

export const personById = (id?: string | null): Person | undefined =>
  follow(everyone.value.get(id ?? ""));

/** Those who were merged into a person, each of whom can be taken out again. */
export const mergedInto = (id: string): Person[] =>
  [...everyone.value.values()].filter((other) => other.id !== id && follow(other)?.id === id);

/** By name: who gave it up and when, the earliest first. Earlier formats had no such time. */
const formerNames = computed(() => {
  const names = new Map<string, string>();
  const given = peopleFacts.facts.flatMap(({ at, tag, value: { person, name } }) => {
    const before = names.get(person);
    if (name) names.set(person, nameKey(name));
    return before && before !== names.get(person) ? { name: before, person, at, tag } : [];
  });
  return groups(given, ({ name }) => name);
});

/** Who a player is. One who is only named is whoever had that name when the game was `played`. */
export function personOf({ name, person }: Named, played = 0): Person | undefined {
  const former = () => formerNames.value.get(nameKey(name)) ?? [];
  return (
    personById(person) ??
    personById(former().find(({ at }) => at > played * 1000)?.person) ??
    personCalled(name) ??
    personById(former().find(({ tag }) => !tag)?.person) ??
    mergedNames.value.get(nameKey(name))
  );
}

const mergedNames = computed(
  () =>
    new Map([...everyone.value.values()].map((person) => [nameKey(person.name), follow(person)])),
);

/** An id for a name that came with none, which every device gives it alike. */
export const idFor = (name: string): string => hashOf(nameKey(name)).toString(16).padStart(8, "0");

export const newPersonId = (): string => newId(4);

export function editPerson(id: string, edit: PersonEdit): void {
  const facts = Object.entries(edit).map(([name, fact]) => [
    `${id}-${name.replace("_", "-")}`,
    { person: id, [name]: fact },
  ]);
  peopleFacts.change(Object.fromEntries(facts));
}

export const freeCharacter = (): Character =>
  CHARACTERS.find((character) => people.value.every((other) => other.character !== character)) ??
  CHARACTERS[0];

/** List someone under the id that they came with. Of two namesakes, the lower `rank` comes first. */
export function listPerson(id: string, name: string, edit: PersonEdit = {}, rank = 1): string {
  const value = { character: freeCharacter(), ...edit, person: id, name: tidy(name) };
  // The first fact is the oldest possible, so that it undoes no edit made on another phone.
  peopleFacts.add([{ id, at: rank, value }]);
  return id;
}

/** The id for a typed name: that of whoever has the name now, or else of someone new. */
export function addPerson(name: string, edit: PersonEdit = {}): string {
  const person = personCalled(name);
  if (person?.removed) editPerson(person.id, { ...edit, removed: false });
  return person?.id ?? listPerson(newPersonId(), name, edit);
}
