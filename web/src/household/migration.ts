// From browser storage 1 and 2, which were in local storage. Those keys are left as they are, since
// another copy of the site on this host, or a tab that is still open, may use them.
import { server } from "./host";
import type { LocalStore } from "./LocalStore";
import { hashOf } from "./names";

export interface Moved {
  /** By version, a hash of the text that was taken in, so that no text is taken in twice. */
  moved?: Record<number, number>;
}

/** Take in the old values of one `kind`, now and whenever an old tab writes one. */
export async function moveIn<T extends Moved, Old>(
  store: LocalStore<T>,
  kind: string,
  merge: (now: T, old: Old, version: number) => T,
  as?: string,
): Promise<void> {
  function take(key: string | null): void {
    for (const version of [2, 1]) {
      const prefix = `vegas/${version}/${kind}${server ? new URL(server).pathname : ":"}`;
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

/** The later version first. */
function oldKeys(): string[] {
  try {
    const keys = Array.from({ length: localStorage.length }, (_, n) => localStorage.key(n) ?? "");
    return keys.sort().reverse();
  } catch {
    return [];
  }
}
