import { expect, test } from "vitest";
import { type Choice, search } from "./fitting";

const FORMS = [{ rooms: [1, 0.8, 0.6] }, { rooms: [0.7, 0.5, 0.3, 0.1, 0] }, {}, {}];
const ALL = FORMS.flatMap(({ rooms = [0] }, form) => rooms.map((_, room) => ({ form, room })));
const placeOf = ({ form, room }: Choice) =>
  ALL.findIndex((choice) => choice.form === form && choice.room === room);

function run(firstToFit: number, last: Choice) {
  const tries = search(FORMS, last);
  let [step, count] = [tries.next(false), 0];
  for (; !step.done; count++) step = tries.next(placeOf(step.value) >= firstToFit);
  return { found: step.value, count };
}

test("the roomiest choice that fits is found, whatever was drawn before", () => {
  for (const last of ALL) {
    for (const [place, choice] of ALL.entries()) expect(run(place, last).found).toEqual(choice);
    expect(run(ALL.length, last).found).toEqual(ALL.at(-1));
  }
});

test("a choice that still holds is confirmed with few tries", () => {
  expect(ALL.slice(0, 5).map((last, place) => run(place, last).count)).toEqual([1, 2, 2, 2, 3]);
});
