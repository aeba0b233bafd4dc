// Something true and good to say about each player, whether they won or not.
import type { Event } from "../protocol";
import { say } from "../words";

const of = (kind: string, events: Event[]) => events.filter((event) => event.kind === kind);
const most = (numbers: number[]) => Math.max(0, ...numbers);
const casinos = (events: Event[]) => new Set(events.map((event) => event.casino)).size;

/** From the proudest down. Each measures one player's events, and has the least worth telling. */
const FEATS: [name: string, least: number, measure: (own: Event[]) => number][] = [
  ["prize", 1, (own) => most(of("paid", own).map((event) => event.amount))],
  ["casinos", 2, (own) => casinos(of("paid", own))],
  ["tiles", 1, (own) => of("award", own).length + of("award_chips", own).length],
  ["throw", 2, (own) => most(of("placed", own).map((event) => event.count))],
  ["ties", 1, (own) => of("tied", own).length],
  ["visits", 0, (own) => casinos(of("placed", own))],
];

/** A line for each seat: what it did best against the others, and as far as can be, unlike theirs. */
export function highlights(events: Event[], seats: number): string[] {
  const scores = Array.from({ length: seats }, (_, seat) =>
    FEATS.map(([, , measure]) => measure(events.filter((event) => event.who === seat))),
  );
  const given: string[] = [];
  return scores.map((own) => {
    const [{ name, count }] = FEATS.map(([name, least], n) => {
      const share = own[n] / (most(scores.map((other) => other[n])) || 1);
      const repeats = given.filter((other) => other === name).length;
      return { name, count: own[n], merit: own[n] < least ? -99 : share - repeats - n / 10 };
    }).sort((text, other) => other.merit - text.merit);
    given.push(name);
    return say(`feat.${name}`, { count, amount: count });
  });
}
