// A page that closes aborts its writes to IndexedDB, but can still write to local storage.

/** Leaves what `unsaved` gives as the page goes, and returns a way to say that it was stored after all. */
export function leaveOnClosing(prefix: string, unsaved: () => [string, unknown][]): () => void {
  const key = `${prefix} ${Date.now()} ${Math.random()}`;
  let left = false;
  addEventListener("pagehide", () => {
    const values = unsaved();
    if (!values.length) return;
    try {
      localStorage.setItem(key, JSON.stringify(values));
      left = true;
    } catch {}
  });
  return () => {
    if (left) localStorage.removeItem(key);
    left = false;
  };
}

/** What closed pages left, by key, the oldest first. */
export function leftBehind<T>(prefix: string): [string, [string, T][]][] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${prefix} `));
    return keys.sort().map((key) => [key, JSON.parse(localStorage[key])]);
  } catch {
    return [];
  }
}
