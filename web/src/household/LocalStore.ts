import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { service } from "./host";
import { leaveOnClosing, leftBehind } from "./unsaved";

/** Keep a fixture of each version. Those before 3 were in local storage. */
const VERSION = 3;
const STORES = ["logs", "facts"] as const;
/** One host may serve several copies of the game. A file is the same wherever it is moved. */
const { protocol, pathname } = new URL(service ?? location.href);
export const NAME = `vegas-device ${protocol === "file:" ? "" : pathname.replace(/[^/]*$/, "")}`;

let opening: Promise<IDBPDatabase> | undefined;

/** Safari drops the connection of a page that has been asleep, so it is opened again. */
function open(): Promise<IDBPDatabase> {
  const forget = () => {
    opening = undefined;
  };
  opening ??= (async () =>
    openDB(NAME, VERSION, {
      upgrade: (db) => STORES.map((name) => db.createObjectStore(name)),
      blocking: (_, __, { target }) => {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }))();
  opening.catch(forget);
  return opening;
}

type Change<T> = (before: T) => T;

/** Values by id in this copy's IndexedDB, which all of its tabs share, and all of them in memory. */
export class LocalStore<T> {
  /** Moves on with every change. Reading a value redraws the component when it does. */
  readonly revision = signal(0);
  /** The code of the error for which the last changes are not stored. */
  readonly failure = signal("");
  private values = new Map<string, T>();
  private waiting = new Map<string, Change<T>[]>();
  private queue: Promise<void> = Promise.resolve();
  private otherTabs: BroadcastChannel;
  private allStored: () => void;

  constructor(
    private name: (typeof STORES)[number],
    private blank: (id: string) => T,
    rescue: (stored: T, unsaved: T) => T,
  ) {
    this.otherTabs = new BroadcastChannel(`${NAME} ${name}`);
    this.otherTabs.onmessage = ({ data }) => this.next(() => this.read(data));
    const unsaved = `${NAME} unsaved ${name}`;
    this.allStored = leaveOnClosing(unsaved, () =>
      [...this.waiting.keys()].map((id) => [id, this.values.get(id)]),
    );
    this.next(async () => {
      await this.read();
      for (const [key, values] of leftBehind<T>(unsaved)) {
        for (const [id, value] of values) this.update(id, (stored) => rescue(stored, value));
        await this.write();
        localStorage.removeItem(key);
      }
    });
  }

  get(id: string): T {
    this.revision.value;
    return this.values.get(id) ?? this.blank(id);
  }

  all(): T[] {
    this.revision.value;
    return [...this.values.values()];
  }

  /** `change` is run again on what is stored, where another tab may have been first. */
  update(id: string, change: Change<T>): void {
    this.waiting.set(id, [...(this.waiting.get(id) ?? []), change]);
    this.values.set(id, change(this.values.get(id) ?? this.blank(id)));
    this.saved();
    this.touch();
  }

  /** Ends when all is read, and every change is stored or has failed to be. */
  saved = (): Promise<void> => this.next(() => this.write());

  isUnsaved = (id: string): boolean => !!this.failure.value && this.waiting.has(id);

  /** Go back to what is stored. */
  discard = (ids: string[]): Promise<void> =>
    this.next(() => {
      for (const id of ids) {
        this.waiting.delete(id);
        this.values.delete(id);
      }
      return this.read(ids);
    });

  private next(job: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(job).catch((error) => {
      this.failure.value = error?.name === "QuotaExceededError" ? "device_full" : "device_blocked";
    });
    return this.queue;
  }

  private async read(some?: string[]): Promise<void> {
    const { store } = (await open()).transaction(this.name);
    const [ids, values] = await Promise.all([
      some ?? store.getAllKeys(),
      some ? Promise.all(some.map((id) => store.get(id))) : store.getAll(),
    ]);
    this.show(ids as string[], values);
  }

  private async write(): Promise<void> {
    const batch = [...this.waiting];
    if (!batch.length) return;
    const writing = (await open()).transaction(this.name, "readwrite", { durability: "strict" });
    const made = batch.map(async ([id, changes]) => {
      const value = this.after(id, await writing.store.get(id), changes);
      await writing.store.put(value, id);
      return value;
    });
    const [values] = await Promise.all([Promise.all(made), writing.done]);
    for (const [id, { length }] of batch) {
      const later = this.waiting.get(id)?.slice(length) ?? [];
      if (later.length) this.waiting.set(id, later);
      else this.waiting.delete(id);
    }
    const ids = batch.map(([id]) => id);
    this.failure.value = "";
    if (!this.waiting.size) this.allStored();
    this.show(ids, values);
    this.otherTabs.postMessage(ids);
  }

  private after = (id: string, stored: T | undefined, changes: Change<T>[] = []): T =>
    changes.reduce((value, change) => change(value), stored ?? this.blank(id));

  private show(ids: string[], stored: (T | undefined)[]): void {
    for (const [n, id] of ids.entries()) {
      this.values.set(id, this.after(id, stored[n], this.waiting.get(id)));
    }
    this.touch();
  }

  private touch(): void {
    this.revision.value = this.revision.peek() + 1;
  }
}
