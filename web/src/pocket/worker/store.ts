// The service's rows, in IndexedDB. `vegasdice/storage/store.py` says what each call means.
import { type IDBPDatabase, openDB } from "idb";

/** Keep a fixture of each version. */
const VERSION = 2;
/** Version 1 had these. They are emptied once Python has turned them into rows. */
const OLD_STORES = ["tables", "lines", "logs", "solo", "presets", "reviews", "summaries"];
const STRICT = { durability: "strict" } as const;

type Texts = Record<string, string | null>;

export const refusalOf = (error: unknown): string =>
  (error as Error)?.name === "QuotaExceededError" ? "device_full" : "device_blocked";

const starting = (prefix: string, after = "") =>
  IDBKeyRange.bound(prefix + after, `${prefix}\x7f`, true, true);

export class Store {
  private opening?: Promise<IDBPDatabase>;

  constructor(private name: string) {}

  /** Safari drops the connection of a page that has been asleep, so it is opened again. */
  private open(): Promise<IDBPDatabase> {
    const forget = () => {
      this.opening = undefined;
    };
    this.opening ??= (async () =>
      openDB(this.name, VERSION, {
        upgrade(db, before, _, upgrading) {
          for (const name of ["rows", "answers"]) db.createObjectStore(name);
          if (before) upgrading.objectStore("answers").put(1, "revision");
        },
        blocking: (_, __, { target }) => {
          (target as IDBDatabase).close();
          forget();
        },
        terminated: forget,
      }))();
    this.opening.catch(forget);
    return this.opening;
  }

  async get(keys: string[]): Promise<(string | null)[]> {
    const rows = (await this.open()).transaction("rows").store;
    return (await Promise.all(keys.map((key) => rows.get(key)))).map((text) => text ?? null);
  }

  async scan(prefix: string, after: string, most: number | null): Promise<[string, string][]> {
    const rows = (await this.open()).transaction("rows").store;
    const range = [starting(prefix, after), most ?? undefined] as const;
    const [keys, texts] = await Promise.all([rows.getAllKeys(...range), rows.getAll(...range)]);
    return keys.map((key, n) => [String(key).slice(prefix.length), texts[n]]);
  }

  count = async (prefix: string): Promise<number> =>
    (await this.open()).count("rows", starting(prefix));

  /** False if a row was not as expected, which is what keeps two tabs from playing one game apart. */
  async commit(writes: Texts, expected: Texts): Promise<boolean> {
    const writing = (await this.open()).transaction(["rows", "answers"], "readwrite", STRICT);
    const [rows, answers] = [writing.objectStore("rows"), writing.objectStore("answers")];
    const made = (async () => {
      const checks = Object.entries(expected).map(
        async ([key, text]) => ((await rows.get(key)) ?? null) === text,
      );
      const [revision = 0, ...sound] = await Promise.all([answers.get("revision"), ...checks]);
      if (sound.includes(false)) return false;
      await Promise.all([
        answers.put(revision + 1, "revision"),
        ...Object.entries(writes).map(([key, text]) =>
          text === null ? rows.delete(key) : rows.put(text, key),
        ),
      ]);
      return true;
    })();
    made.catch(() => writing.abort()).catch(() => {});
    return (await Promise.all([made, writing.done]))[0];
  }

  /** How many commits there have been, and an answer of the service with the count at its time. */
  async keptAnswer(
    route: string,
  ): Promise<[number, { revision: number; version: string; text: string }?]> {
    const answers = (await this.open()).transaction("answers").store;
    return [(await answers.get("revision")) ?? 0, await answers.get(route)];
  }

  keepAnswer = async (route: string, answer: object) =>
    (await this.open()).put("answers", answer, route);

  /** Turns what version 1 held into rows, all at once or not at all. */
  async upgrade(toRows: (stores: string) => string): Promise<void> {
    const db = await this.open();
    const names = OLD_STORES.filter((name) => db.objectStoreNames.contains(name));
    if (!names.length) return;
    const moving = db.transaction(["rows", ...names], "readwrite", STRICT);
    const moved = (async () => {
      const old: Record<string, object> = {};
      for (const name of names) {
        const store = moving.objectStore(name);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
        old[name] = Object.fromEntries(keys.map((key, n) => [key, values[n]]));
        await store.clear();
      }
      const rows = Object.entries(JSON.parse(toRows(JSON.stringify(old))));
      await Promise.all(rows.map(([key, text]) => moving.objectStore("rows").put(text, key)));
    })();
    moved.catch(() => moving.abort()).catch(() => {});
    await Promise.all([moved, moving.done]);
  }
}
