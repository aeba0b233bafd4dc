import { type Signal, signal } from "@preact/signals";

/** A signal that this browser keeps in its local storage, where it is allowed to. */
export function stored<T>(name: string, usual: T, { followTabs = false } = {}): Signal<T> {
  const key = `vegas/1/${name}`;
  const read = (): T => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? usual;
    } catch {
      return usual;
    }
  };
  let saved = read();
  const value = signal(saved);
  value.subscribe((now) => {
    if (now === saved) return;
    saved = now;
    try {
      localStorage.setItem(key, JSON.stringify(now));
    } catch {}
  });
  if (followTabs)
    addEventListener("storage", (event) => {
      if (event.key === key) value.value = saved = read();
    });
  return value;
}
