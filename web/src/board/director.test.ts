import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Event, Update } from "../protocol";
import { notice } from "../state";
import { Director } from "./director";

const event = (kind: string, more: object = {}) =>
  ({ kind, who: 0, casino: 1, amount: 0, transfers: [], ...more }) as unknown as Event;
const update = (at: number, events: Event[], fresh = false, speed = "normal", children = false) =>
  ({ table: { at, speed, children, board: null, seats: [] }, events, fresh }) as unknown as Update;

function watching(speed = "normal") {
  const director = new Director();
  director.push(update(0, [event("dealt")], true, speed));
  const shown = () => {
    const frame = director.frame.value;
    return [frame?.update.table.at, frame?.busy, frame?.log.map(({ kind }) => kind).join(" ")];
  };
  return { director, shown };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("updates are shown in order, each after the show of the last", async () => {
  const { director, shown } = watching();
  director.push(update(1, [event("rolled")]));
  director.push(update(2, [event("passed")]));
  await vi.advanceTimersByTimeAsync(100);
  expect([...shown(), director.latestAt]).toEqual([1, true, "dealt rolled", 2]);
  await vi.runAllTimersAsync();
  expect(shown()).toEqual([2, false, "dealt rolled passed"]);
});

test("a skip ends the show at once and loses no event", async () => {
  const { director, shown } = watching();
  director.push(update(1, [event("payout"), event("tied"), event("payout"), event("unpaid")]));
  await vi.advanceTimersByTimeAsync(10);
  expect(director.frame.value?.pending).toHaveLength(2);
  director.skip();
  await vi.advanceTimersByTimeAsync(0);
  expect(shown()).toEqual([1, false, "dealt payout tied payout unpaid"]);
});

test("a fresh update replaces the log and what was still to be shown", async () => {
  const { director, shown } = watching();
  director.push(update(1, [event("rolled")]));
  director.push(update(2, [event("dealt")], true));
  await vi.advanceTimersByTimeAsync(0);
  expect(shown()).toEqual([2, false, "dealt"]);
});

test("after an exception in the show it is logged and told, and play goes on", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const { director, shown } = watching();
  director.push(update(1, [event("rolled"), event("placed", { transfers: null }), event("tied")]));
  await vi.runAllTimersAsync();
  expect(logged).toHaveBeenCalledWith(expect.any(TypeError));
  expect(notice.value?.text).toContain("goes on");
  expect(shown()).toEqual([1, false, "dealt rolled placed tied"]);
  director.push(update(2, [event("rolled")]));
  await vi.runAllTimersAsync();
  expect(shown()).toEqual([2, false, "dealt rolled placed tied rolled"]);
});

test("an undo is noticed, and a reconnection is not taken for one", async () => {
  const { director } = watching("instant");
  const undone = async (next: Update) => {
    director.push(next);
    await vi.runAllTimersAsync();
    return !!director.frame.value?.undone;
  };
  const three = ["dealt", "rolled", "passed"].map((kind) => event(kind));
  expect(await undone(update(2, three, true))).toBe(false);
  expect(await undone(update(2, three, true))).toBe(false);
  expect(await undone(update(3, three.slice(0, 2), true))).toBe(true);
  expect(await undone(update(4, three.slice(2)))).toBe(false);
});

/** Each scene of an update's show, with the events that it holds, and how long it all takes. */
async function watched(events: Event[], children = false) {
  const director = new Director();
  director.push(update(0, [], true, "normal", children));
  const scenes = new Set<string>();
  director.frame.subscribe((frame) => {
    const shown = frame?.scene ? [frame.scene, ...(frame.outcome ?? [])] : [];
    if (shown.length) scenes.add(shown.map(({ kind }) => kind).join(" "));
  });
  const start = Date.now();
  director.push(update(1, events, false, "normal", children));
  await vi.runAllTimersAsync();
  return { scenes: [...scenes], ms: Date.now() - start };
}

test("a casino pays all at once, but for children one note after another", async () => {
  const events = ["payout", "tied", "paid", "unpaid"].map((kind) => event(kind));
  expect((await watched(events)).scenes).toEqual(["payout tied paid unpaid"]);
  expect(await watched(events, true)).toEqual({
    scenes: ["payout", "tied", "paid", "unpaid"],
    ms: 550 + 3 * 2200,
  });
});

test("a tile's show is shorter once it has been seen, but not for children", async () => {
  const fine = [event("fined", { tile: "C2" })];
  const [first, second] = [await watched(fine), await watched(fine)];
  expect(second.ms).toBeLessThan(first.ms);
  expect((await watched([event("fined", { tile: "A1" })])).ms).toBe(first.ms);
  expect((await watched(fine, true)).ms).toBe(2200);
});
