// From browser storage 1 and 2, which were in local storage. Those keys are left as they are, since
// another copy of the site on this host, or a tab that is still open, may use them.
import { rootPath } from "../net/root";
import { server } from "./host";
import { type LocalStore, NAME } from "./LocalStore";
import { hashOf } from "./names";

export interface Moved {
  /** By version, a hash of the text that was taken in, so that no text is taken in twice. */
  moved?: Record<number, number>;
}

const prefixOf = (version: number, kind: string) =>
  `vegas/${version}/${kind}${server ? rootPath : ":"}`;

/** Take in the old values of one `kind`, now and whenever an old tab writes one. */
export async function moveIn<T extends Moved, Old>(
  store: LocalStore<T>,
  kind: string,
  merge: (now: T, old: Old, version: number) => T,
  as?: string,
): Promise<void> {
  function take(key: string | null): void {
    for (const version of [2, 1]) {
      const prefix = prefixOf(version, kind);
      const name = key?.startsWith(prefix) && key.slice(prefix.length);
      const text = name && !name.includes("/") && localStorage.getItem(prefix + name);
      if (!text) continue;
      const [id, hash] = [as ?? name, hashOf(text)];
      try {
        const change = (now: T): T =>
          now.moved?.[version] === hash
            ? now
            : {
                ...merge(now, JSON.parse(text), version),
                moved: { ...now.moved, [version]: hash },
              };
        // Tried first, so that what is damaged stays where it is and holds up nothing else.
        if (change(store.get(id)).moved !== store.get(id).moved) store.update(id, change);
      } catch (error) {
        console.warn(key, error);
      }
    }
  }
  await store.saved();
  addEventListener("storage", ({ key }) => take(key));
  for (const key of oldKeys()) take(key);
}

/** Tell of the ids whose values of version 2 an old tab has removed, now and whenever it does. */
export function whenRemoved(kind: string, follow: (ids: string[]) => Promise<void>): void {
  // The list lies beside the values, so a local storage that was cleared removes nothing.
  const [prefix, list] = [prefixOf(2, kind), `${NAME} moved ${kind}`];
  async function look() {
    const there = oldKeys().filter((key) => key.startsWith(prefix));
    const seen: string[] = JSON.parse(localStorage.getItem(list) ?? "[]");
    const gone = seen.filter((key) => !there.includes(key));
    if (gone.length) await follow(gone.map((key) => key.slice(prefix.length)));
    if (String(seen) !== String(there)) localStorage.setItem(list, JSON.stringify(there));
  }
  addEventListener("storage", ({ key }) => key?.startsWith(prefix) && look().catch(console.warn));
  if (oldKeys().length) look().catch(console.warn);
}

/** The later version first. */
function oldKeys(): string[] {
  try {
    const keys = Array.from({ length: localStorage.length }, (_, n) => localStorage.key(n) ?? "");
    return keys.sort().reverse();
  } catch {
    return [];
  }
}
