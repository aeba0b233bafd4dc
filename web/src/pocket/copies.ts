// Games that this device played as another phone's guest, until its own service has taken them.
import { openDB } from "idb";

/** Keep a fixture of each version. A row is a `KeptTable` as JSON, under its id. */
const VERSION = 1;

export const openCopies = (rootPath: string) =>
  openDB(`vegas-copies ${rootPath}`, VERSION, {
    upgrade: (db) => void db.createObjectStore("copies"),
  });

/** `offer` hands one to the service, and says whether that is done with it. */
export async function handInCopies(rootPath: string, offer: (copy: string) => Promise<boolean>) {
  const db = await openCopies(rootPath);
  try {
    for (const id of await db.getAllKeys("copies")) {
      const copy = await db.get("copies", id);
      if (copy && (await offer(copy))) await db.delete("copies", id);
    }
  } finally {
    db.close();
  }
}
