import { useLayoutEffect, useState } from "preact/hooks";

/** A value that components can follow. */
export class Store<T> {
  private listeners = new Set<() => void>();
  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  follow(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, redraw] = useState({});
  useLayoutEffect(() => store.follow(() => redraw({})), [store]);
  return store.value;
}

/** A store that this browser keeps, where it is allowed to. */
export function kept<T>(name: string, usual: T): Store<T> {
  const key = `vegas/1/${name}`;
  const store = new Store(usual);
  try {
    store.value = JSON.parse(localStorage.getItem(key) ?? "null") ?? usual;
  } catch {}
  store.follow(() => {
    try {
      localStorage.setItem(key, JSON.stringify(store.value));
    } catch {}
  });
  return store;
}
