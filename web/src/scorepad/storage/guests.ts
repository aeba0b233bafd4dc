import { service } from "../../household/host";
import {
  addPerson,
  listPerson,
  personById,
  personCalled,
  syncPeople,
} from "../../household/people";
import type { LogPlayer } from "../../protocol";

/** List those whom a guest added to one of our sheets. A name means whoever has it now. */
export async function welcome(players: Pick<LogPlayer, "name" | "paint" | "person">[]) {
  const strangers = () => players.filter(({ person }) => person && !personById(person));
  // Another of our own devices may have listed them.
  if (!strangers().length || (service && !(await syncPeople()))) return;
  for (const { name, paint, person = "" } of strangers()) {
    const same_as = personCalled(name) && addPerson(name);
    if (!personById(person)) listPerson(person, name, { paint, same_as });
  }
}
