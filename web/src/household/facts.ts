// Facts that merge. People and logs are sets of them, and two copies are merged by their union.
import { randomHex } from "../randomHex";

/** One thing that was said about `id`. */
export interface Fact<V> {
  id: string;
  /** Later than every fact that its writer had, whatever that device's clock said. */
  at: number;
  value: V;
  /** Random, and shared by the facts of one edit. Those of earlier formats have none. */
  tag?: string;
  /** The edits that its writer saw there: it replaces those of its id, and stands beside others. */
  saw?: string[];
}

/** The last word on each id. */
export type Latest<V> = Record<string, { at: number; value: V }>;

/** The service takes 16 KiB at a time. */
const BATCH_BYTES = 15_000;

export const newId = (bytes = 5): string => randomHex(bytes);

const tagOf = ({ tag, at }: Fact<unknown>): string => tag || String(at);
export const keyOf = ({ id, at, tag = "" }: Fact<unknown>): string => `${id} ${at} ${tag}`;

export const inOrder = <V>(facts: Fact<V>[]): Fact<V>[] =>
  [...facts].sort((a, b) => a.at - b.at || (keyOf(a) < keyOf(b) ? -1 : 1));

/** Those of ours that they lack. */
export function missing<V>(ours: Fact<V>[], theirs: Fact<V>[]): Fact<V>[] {
  const known = new Set(theirs.map(keyOf));
  return ours.filter((fact) => !known.has(keyOf(fact)));
}

export const union = <V>(kept: Fact<V>[], more: Fact<V>[]): Fact<V>[] =>
  inOrder([...kept, ...missing(more, kept)]);

export const asFacts = <V>(last: Latest<V>): Fact<V>[] =>
  inOrder(Object.entries(last).map(([id, fact]) => ({ id, ...fact })));

export const latest = <V>(facts: Fact<V>[]): Latest<V> =>
  Object.fromEntries(inOrder(facts).map(({ id, ...fact }) => [id, fact]));

export function groups<T>(items: T[], groupOf: (item: T) => unknown): Map<string, T[]> {
  const found = new Map<string, T[]>();
  for (const item of items) {
    const key = String(groupOf(item));
    found.get(key)?.push(item) ?? found.set(key, [item]);
  }
  return found;
}

/** Earlier formats did not record what was seen, so among their facts the later one is trusted. */
export const hasSeen = (fact: Fact<unknown>, other: Fact<unknown>): boolean =>
  fact.tag
    ? fact.tag === other.tag || !!fact.saw?.includes(tagOf(other))
    : !other.tag && fact.at >= other.at;

/** The facts that nothing has replaced, in order. Several of one id did not see each other. */
export function standing<V>(facts: Fact<V>[]): Fact<V>[] {
  const byId = groups(facts, ({ id }) => id);
  const isReplaced = (fact: Fact<V>) =>
    byId.get(fact.id)?.some((other) => other.at > fact.at && hasSeen(other, fact));
  return inOrder(facts.filter((fact) => !isReplaced(fact)));
}

/** The new facts of one edit. `placeOf` groups facts of several ids that bear on each other. */
export function edited<V>(
  facts: Fact<V>[],
  changes: Record<string, V>,
  placeOf: (value: V) => unknown = () => null,
): Fact<V>[] {
  const [tag, seen] = [newId(), standing(facts)];
  const first = facts.reduce((after, { at }) => Math.max(after, at + 1), Date.now());
  return Object.entries(changes).map(([id, value], n) => {
    const place = placeOf(value);
    const there = seen.filter((fact) => fact.id === id || (place && placeOf(fact.value) === place));
    const saw = [...new Set(there.map(tagOf))];
    return { id, at: first + n, value, tag, ...(saw.length && { saw }) };
  });
}

/** As many of the first of these as one request holds. */
export function batchOf<V>(facts: Fact<V>[]): Fact<V>[] {
  let bytes = 0;
  const full = facts.findIndex((fact) => {
    bytes += new TextEncoder().encode(JSON.stringify(fact)).length + 1;
    return bytes > BATCH_BYTES;
  });
  return full < 0 ? facts : facts.slice(0, full || 1);
}

/** What a change says. A field that is null or left out stays as it was. */
export const fieldsOf = <T extends object>(value: T) =>
  Object.fromEntries(
    Object.entries(value).filter(([name, field]) => name !== "kind" && field != null),
  ) as { [K in Exclude<keyof T, "kind">]?: NonNullable<T[K]> };
