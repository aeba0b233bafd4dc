import { computed, effect } from "@preact/signals";
import { asFacts, batchOf, edited, type Fact, type Latest, latest, missing, union } from "./facts";
import { call, codeOf, isAwake } from "./host";
import { LocalStore } from "./LocalStore";
import { type Moved, moveIn } from "./migration";

// biome-ignore lint/suspicious/noExplicitAny: each set has values of its own kind
type Kept<V = any> = Moved & { facts: Fact<V>[]; unsent: Fact<V>[] };

export const householdFacts = new LocalStore<Kept>(
  "facts",
  () => ({ facts: [], unsent: [] }),
  (stored, unsaved) => adding(stored, unsaved.facts),
);

const adding = <V>(kept: Kept<V>, facts: Fact<V>[]): Kept<V> => ({
  ...kept,
  facts: union(kept.facts, facts),
  unsent: union(kept.unsent, missing(facts, kept.facts)),
});

/** A household's set of facts. It lives on this device, and syncs if there is a service. */
export class SyncedFacts<V> {
  /** Ends when what this device keeps has been read. */
  readonly opened: Promise<void>;
  /** A server that is closed to this device has said so, and is not worth polling. */
  refused = false;
  private syncing: Promise<boolean> | null = null;
  private kept = computed((): Kept<V> => householdFacts.get(this.name));
  private last = computed(() => latest(this.facts));

  /** `name` is also the route. */
  constructor(private name: string) {
    const merge = (now: Kept<V>, old: { marks: Latest<V> }) => adding(now, asFacts(old.marks));
    this.opened = moveIn(householdFacts, name, merge, name);
    // On the site, what was added while Python was not there is sent once it is.
    effect(() => void (isAwake.value && this.opened.then(() => this.hasUnsent && this.sync())));
  }

  get facts(): Fact<V>[] {
    return this.kept.value.facts;
  }

  get latest(): Latest<V> {
    return this.last.value;
  }

  get hasUnsent(): boolean {
    return this.kept.value.unsent.length > 0;
  }

  /** Take in facts from an edit or a backup. */
  add(given: Latest<V> | Fact<V>[]): void {
    const facts = missing(Array.isArray(given) ? given : asFacts(given), this.facts);
    if (!facts.length) return;
    householdFacts.update(this.name, (kept) => adding(kept, facts));
    this.sync();
  }

  change(changes: Record<string, V>): void {
    this.add(edited(this.facts, changes));
  }

  /** True once these facts and the service's are the same, and false if it is out of reach. */
  sync(): Promise<boolean> {
    this.syncing ??= this.exchange()
      .catch((error) => {
        this.refused = codeOf(error) === "members_only";
        return false;
      })
      .finally(() => {
        this.syncing = null;
      });
    return this.syncing;
  }

  private async exchange(): Promise<boolean> {
    await this.opened;
    while (isAwake.value) {
      const facts = batchOf(this.kept.value.unsent);
      const theirs = (await call<{ marks: Fact<V>[] }>("POST", this.name, { marks: facts })).marks;
      if (
        facts.length ||
        theirs.length !== this.facts.length ||
        missing(theirs, this.facts).length
      ) {
        householdFacts.update(this.name, (kept) => ({
          ...kept,
          facts: union(theirs, kept.facts),
          unsent: missing(kept.facts, theirs),
        }));
      }
      if (!this.hasUnsent) return true;
    }
    return false;
  }
}
