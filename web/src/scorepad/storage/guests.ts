import { service } from "../../household/host";
import {
  addPerson,
  listPerson,
  personById,
  personCalled,
  syncPeople,
} from "../../household/people";
import type { LogPlayer } from "../../protocol";

type Player = Pick<LogPlayer, "name" | "paint" | "person">;

async function strangersAmong(players: Player[]): Promise<Player[]> {
  const isStranger = ({ person }: Player) =>
    /^[0-9a-f]{8}$/.test(`${person}`) && !personById(person);
  // Another of our own devices may have listed them.
  if (!players.some(isStranger) || (service && !(await syncPeople()))) return [];
  return players.filter(isStranger);
}

/** List those whom a guest added to one of our sheets. A name means whoever has it now. */
export async function welcome(players: Player[]): Promise<void> {
  for (const { name, paint, person = "" } of await strangersAmong(players)) {
    const same_as = personCalled(name) && addPerson(name);
    if (!personById(person)) listPerson(person, name, { paint, same_as });
  }
}

/** Another household's "Mum" at a table may not be ours. Once both are listed, History asks. */
export async function meetNamesakes(players: Player[]): Promise<void> {
  const namesakes = players.filter(({ name }) => personCalled(name));
  for (const { name, paint, person = "" } of await strangersAmong(namesakes)) {
    if (!personById(person)) listPerson(person, name, { paint }, 2);
  }
}
