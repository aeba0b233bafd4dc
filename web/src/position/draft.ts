// A real table as it is being typed in. The coach's sheet says which dice and notes that leaves.
import { computed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { freePaint } from "../faces/seats";
import { api } from "../net/api";
import type { Refusal } from "../net/http";
import type { Draft, DraftSeat, DraftSheet, DraftSpot, SeatCard } from "../protocol";
import { showError } from "../state";
import { stored } from "../stored";
import { upTo } from "../ui/fields";
import { say } from "../words";

const MOST_UNDONE = 40;
const RETRY_MS = { first: 500, most: 8000 };

export const emptySpot = (): DraftSpot => ({
  notes: [],
  small: {},
  big: [],
  barred: false,
  machine: {},
});

export const newDraft = (edition: string, players: number): Draft => ({
  edition,
  players,
  options: {},
  seats: [],
  casinos: upTo(6).map(emptySpot),
  tiles: [],
  round: 1,
  mover: 0,
  turn: null,
  question: "place",
  roll: {},
  rest: {},
});

/** As it was kept before drafts had tiles, with the roll in the order of the hand. */
type FirstDraft = Pick<Draft, "edition" | "round" | "mover" | "seats" | "casinos"> & {
  roll: number[];
};
const first = stored<FirstDraft | null>("position", null);

/** As they were kept while rules had the defaults of `vegas-record/1`. */
const second = stored<Draft[]>("drafts", []);

/** The present draft is the last. */
const drafts = stored<Draft[]>("drafts-2", []);

export const draft = computed(() => drafts.value.at(-1) ?? newDraft("royale", 2));
export const canUndo = computed(() => drafts.value.length > 1);

export function change(part: Partial<Draft>): void {
  const before = drafts.value.length ? drafts.value.slice(-MOST_UNDONE) : [draft.value];
  drafts.value = [...before, { ...draft.value, ...part }];
}

export function undo(): void {
  if (canUndo.value) drafts.value = drafts.value.slice(0, -1);
}

export async function upgradeDraft(): Promise<void> {
  if (drafts.value.length) return;
  if (second.value.length) {
    // Only the rules change. A draft that cannot be read stays as it is, to be undone.
    const upgrade = (old: Draft) =>
      api.draft(old, 1).then(
        (sheet) => ({ ...old, options: sheet.draft.options }),
        (error) => (error.code === "unreachable" ? Promise.reject(error) : old),
      );
    drafts.value = await Promise.all(second.value.map(upgrade));
    return;
  }
  if (!first.value) return;
  const { roll, casinos, ...old } = first.value;
  const spots = casinos.map((casino) => ({ ...emptySpot(), ...casino }));
  const made = { ...newDraft(old.edition, old.seats.length), ...old, casinos: spots };
  for (const [n, { sort }] of (await api.draft(made)).hand.entries()) {
    made.roll[sort] = [...(made.roll[sort] ?? []), roll[n] ?? 0];
  }
  drafts.value = [made];
}

/** A seat that has been given no name goes by its colour. */
export function seatsOf({ seats, players }: Draft): SeatCard[] {
  const cards: Pick<SeatCard, "name" | "paint">[] = [];
  for (const n of upTo(Math.max(players, seats.length))) {
    const { name, paint: wanted }: DraftSeat = seats[n - 1] ?? {};
    const taken = [...cards, ...seats.flatMap(({ paint }) => (paint ? [{ paint }] : []))];
    const paint = wanted ?? freePaint(taken);
    cards.push({ name: name || say(`colour.${paint}`), paint });
  }
  return cards as SeatCard[];
}

/**
 * The latest answer, which lags the draft by one request, and why the draft has none of its own.
 * `stale` says that no answer is coming soon, so that the sheet shows another table.
 */
export function useSheet(now: Draft): { sheet?: DraftSheet; fault: string; stale: boolean } {
  const [sheet, setSheet] = useState<DraftSheet>();
  const [refusal, setRefusal] = useState<Refusal>();
  useEffect(() => void upgradeDraft().catch(showError), []);
  useEffect(() => {
    let [wanted, timer] = [true, 0];
    const ask = (wait: number) =>
      api.draft(now).then(
        (answer) => {
          if (!wanted) return;
          setSheet(answer);
          setRefusal(undefined);
        },
        (error: Refusal) => {
          if (!wanted) return;
          setRefusal(error);
          const longer = Math.min(2 * wait, RETRY_MS.most);
          if (error.passing) timer = window.setTimeout(() => ask(longer), wait);
        },
      );
    ask(RETRY_MS.first);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [now]);
  return { sheet, fault: refusal?.message ?? "", stale: !!refusal };
}

/** The list with one item replaced, and gaps before it filled. */
export const withItem = <T>(list: T[], at: number, item: T, filler: T): T[] =>
  upTo(Math.max(list.length, at + 1)).map((n) => (n - 1 === at ? item : (list[n - 1] ?? filler)));
