// Several phones on one sheet.
import { expect, test } from "vitest";
import * as edit from "../edits";
import { type Changes, type Entry, type Game, playerOf } from "../log";
import { doubtsOf } from "../rules/doubts";
import { payment } from "../rules/payout";
import { summaryOf } from "../rules/summaries";
import { money, newPhone, note, type Phone, player, wrongClock } from "./phones.test-kit";

const [a, b, c] = [await newPhone(), await newPhone(), await newPhone()];

/** The first phone's new log, which the others open by its link to edit. */
async function share([owner, ...guests]: Phone[], ...names: string[]): Promise<string> {
  const id = owner.sheet(...names);
  await owner.sync(id);
  for (const guest of guests) {
    guest.follow(id, owner.logs.get(id).edit_key ?? "");
    await guest.sync(id);
  }
  return id;
}

async function settle(phones: Phone[], id: string): Promise<Game> {
  for (const phone of [...phones, ...phones]) await Object.assign(phone, { line: "on" }).sync(id);
  for (const phone of phones) {
    const { unsent } = phone.logs.get(id);
    expect([phone.game(id), unsent, phone.refusals.value]).toEqual([phones[0].game(id), [], {}]);
  }
  return phones[0].game(id);
}

async function twoPhones(...names: string[]) {
  const id = await share([a, b], ...names);
  const enter = (phone: Phone, entry: Entry, over?: string) => phone.enter(id, entry, over);
  return { id, enter, settled: () => settle([a, b], id) };
}

const kinds = (game: Game) => doubtsOf(game).map(({ kind }) => kind);

/** As the menu does it: a seat that goes by its colour, and then its name. */
function addSeat(phone: Phone, id: string, name: string): number {
  phone.amend(id, edit.joining(player("Green")));
  const { seat } = phone.game(id).head.players.at(-1) ?? { seat: 0 };
  const person = phone === a ? a.addPerson(name) : phone.newPersonId();
  phone.amend(id, edit.renaming(seat, name, person));
  return seat;
}

test("two phones that are apart each add a seat, and its player keeps their own money", async () => {
  const { id, enter, settled } = await twoPhones("Ann", "Bo");
  enter(a, note(addSeat(a, id, "Cat"), 9));
  enter(b, note(addSeat(b, id, "Dan"), 2));
  const game = await settled();
  expect([money(game), kinds(game)]).toEqual([{ Ann: 0, Bo: 0, Cat: 9, Dan: 2 }, []]);
  expect(a.personCalled("Dan")).toBeDefined();
});

test("two seats of one name are asked about, and making them one can be undone", async () => {
  const { id, enter, settled } = await twoPhones("Ann", "Bo");
  enter(a, note(addSeat(a, id, "Cat"), 9));
  enter(b, note(addSeat(b, id, "Cat"), 2, { casino: 2 }));
  expect(kinds(await settled())).toEqual(["seats"]);
  a.answer(id, "One person");
  expect(money(await settled())).toEqual({ Ann: 0, Bo: 0, Cat: 11 });
  a.undo(id);
  a.answer(id, "Two people");
  const game = await settled();
  expect([Object.keys(money(game)), kinds(game)]).toEqual([["Ann", "Bo", "Cat", "Cat 2"], []]);
});

test("a guest's name means whoever has it now, even one who was taken off the list", async () => {
  const { id, enter, settled } = await twoPhones("Ann", "Bo");
  a.editPerson(a.addPerson("Sam"), { name: "Big Sam" });
  a.editPerson(a.addPerson("Lea"), { removed: true });
  enter(b, note(addSeat(b, id, "Sam"), 9));
  addSeat(b, id, "lea");
  await settled();
  expect((await a.history())[id]).toEqual({ Ann: 0, Bo: 0, Sam: 9, Lea: 0 });
  const names = a.people.value.map(({ name }) => name);
  expect(names.filter((name) => /Sam|Lea/i.test(name))).toEqual(["Big Sam", "Lea", "Sam"]);
});

test("another household's namesake at a table is not ours until a person says so", async () => {
  const phone = await newPhone();
  const [ours, theirs] = [phone.addPerson("엄마"), phone.newPersonId()];
  const seat = (name: string, paint: string, person: string) => ({ name, paint, person });
  await phone.play([seat("엄마", "teal", theirs), seat("Bo", "red", phone.newPersonId())]);
  const credited = async () => {
    const [
      {
        played,
        lines: [line],
      },
    ] = await phone.wholeHistory();
    return phone.playerIn(line, played).key;
  };
  expect(await credited()).toBe(theirs);
  expect(
    phone.namesakes.value
      .flat()
      .map(({ id }) => id)
      .sort(),
  ).toEqual([ours, theirs].sort());
  expect([phone.personCalled("엄마")?.id, phone.personCalled("Bo")]).toEqual([ours, undefined]);
  phone.editPerson(theirs, { same_as: ours });
  expect(await credited()).toBe(ours);
});

test("a note that both entered holds the game out of the season until a person answers", async () => {
  const { id, enter, settled } = await twoPhones("Ann", "Bo");
  for (const phone of [a, b]) enter(phone, note(0, 5));
  enter(a, note(1, 9, { casino: 2 }));
  a.amend(id, edit.setting({ finished: true }));
  expect(kinds(await settled())).toEqual(["twice"]);
  const season = async () =>
    a.careersOf((await a.wholeHistory()).filter((game) => game.id === id)).map(({ name }) => name);
  expect(await season()).toEqual([]);
  for (const phone of [a, b]) phone.answer(id, "Once");
  expect(money(await settled())).toEqual({ Ann: 5, Bo: 9 });
  expect(await season()).toEqual(["Bo", "Ann"]);
});

test("opposite answers are a new doubt, and never leave the cell empty", async () => {
  const { id, enter, settled } = await twoPhones("Ann", "Bo");
  enter(a, note(0, 5));
  enter(b, note(0, 3));
  await settled();
  a.answer(id, "$50,000");
  b.answer(id, "$30,000");
  expect(kinds(await settled())).toContain("rivals");
});

test.each(["fine", "award"] as const)("the same %s from two phones is a doubt", async (kind) => {
  const { enter, settled } = await twoPhones("Ann", "Bo");
  enter(a, note(0, 5, { kind, casino: null, tile: "C2" }));
  enter(b, note(0, 5, { kind, casino: null }));
  enter(b, note(0, 3, { kind: "award", casino: null }));
  enter(b, note(0, 3, { kind: "award", casino: null }));
  expect(kinds(await settled())).toEqual(["twice"]);
});

test.each([-5, 5, -1e6])("a clock that is off by %i minutes decides nothing", async (minutes) => {
  const { id, enter, settled } = await twoPhones("Ann", "Bo");
  const correct = (phone: Phone, tens: number) => {
    const clock = wrongClock(phone === b ? minutes : 0);
    enter(phone, note(0, tens), phone.game(id).entries[0]?.id);
    clock.mockRestore();
  };
  for (const [tens, phone] of [a, b, a].entries()) {
    correct(phone, tens + 1);
    const game = await settled();
    expect([money(game).Ann, kinds(game)]).toEqual([tens + 1, []]);
  }
  correct(a, 7);
  correct(b, 8);
  expect(kinds(await settled())).toEqual(["rivals"]);
  a.answer(id, "$80,000");
  const game = await settled();
  expect([money(game).Ann, kinds(game)]).toEqual([8, []]);
});

test("undo leaves another's correction alone, and asks if it had not seen that", async () => {
  const { id, enter, settled } = await twoPhones("Ann", "Bo");
  enter(a, note(1, 4));
  enter(a, note(0, 9));
  const [bo, ann] = (await settled()).entries;
  enter(b, note(0, 8), ann.id);
  await settled();
  enter(b, note(1, 3), bo.id);
  expect([a.undo(id), a.undo(id)]).toEqual([[], [bo.id]]);
  await settled();
  a.answer(id, "$30,000");
  expect(money(await settled())).toEqual({ Ann: 8, Bo: 3 });
});

test("a sheet that was deleted with no connection stays deleted", async () => {
  const { id } = await twoPhones("Ann", "Bo");
  a.line = "off";
  await a.deleteGame(id, false);
  expect(await a.history()).not.toHaveProperty(id);
  await Object.assign(a, { line: "on" }).sync();
  expect(await a.history()).not.toHaveProperty(id);
  await b.sync(id);
  expect(b.refusals.value[id]?.message).toBe("This sheet was deleted.");
  b.refusals.value = {};
});

test("removing a player moves nobody's money", async () => {
  const { id, enter, settled } = await twoPhones("Ann", "Bo", "Cy", "Di", "Ed");
  enter(b, note(2, 5));
  enter(b, note(3, 3));
  a.amend(id, { ...edit.leaving(2), ...edit.leaving(1) });
  expect(money(await settled())).toEqual({ Ann: 0, Cy: 5, Di: 3, Ed: 0 });
});

test("a switch changes only itself", async () => {
  const { id, settled } = await twoPhones("Ann", "Bo");
  a.amend(id, { ...edit.setting({ finished: true }), ...edit.renaming(0, "Anna") });
  b.amend(id, { ...edit.setting({ face_up: true }), ...edit.repainting(0, "red") });
  const players = [{ name: "Anna", paint: "red" }, { name: "Bo" }];
  expect((await settled()).head).toMatchObject({ finished: true, face_up: true, players });
});

test("money lost to a tie follows a correction by hand", async () => {
  const { id, enter, settled } = await twoPhones("Ann", "Bo", "Cy");
  const dice = [3, 3, 1].map((small, colour) => ({ colour, small, big: 0, face: 1 }));
  a.write(id, payment(a.game(id), { kind: "dice", round: 1, casino: 1, notes: [30_000], dice }));
  const missed = async () => summaryOf("", await settled(), false).lines.map((line) => line.missed);
  expect(await missed()).toEqual([3, 3, 0]);
  enter(a, note(2, 4), "r1c1s2");
  expect(await missed()).toEqual([4, 4, 0]);
  enter(a, note(0, 4));
  expect(await missed()).toEqual([0, 0, 0]);
  expect((await a.fetchHistory()).games).toContainEqual(summaryOf(id, a.game(id), false));
});

test("three phones making any edits, online or off, converge, and money stays with its owner", async () => {
  const phones = [a, b, c];
  for (let seed = 1; seed <= 10; seed++) {
    let state = seed * 7919;
    const below = (most: number) => {
      state = (state * 48271) % 2147483647;
      return state % most;
    };
    const pick = <T>(some: readonly T[]) => some[below(some.length)];
    // A person is known by their initial, which renaming keeps. Each amount is entered only once.
    const id = await share(phones, "A", "B", "C", "D");
    const owners = new Map<number, string>();
    const lasting = new Set<string>();
    for (let step = 1; step <= 60; step++) {
      const phone = pick(phones);
      const game = phone.game(id);
      const { seat, name } = pick(game.head.players);
      const write = (entry: Entry, over?: string) => {
        const changes: Changes = edit.entering(game, entry, over);
        owners.set(entry.amount, playerOf(game.head, entry.seat).name[0]);
        phone.write(id, changes);
        if (over) lasting.delete(over);
        else lasting.add(Object.keys(changes)[0]);
      };
      const change = (tens: number) => {
        const old = pick(game.entries);
        if (old) write(note(old.seat, tens, { casino: old.casino, kind: old.kind }), old.id);
      };
      await pick([
        () => write(note(seat, step, { casino: 1 + below(6) })),
        () =>
          write(
            note(seat, step, { kind: pick(["award", "fine", "chips"] as const), casino: null }),
          ),
        () => change(step),
        () => change(0),
        () => phone.undo(id).map((fact) => lasting.delete(fact)),
        () => phone.amend(id, edit.joining(player(pick([..."EFG민"])))),
        () => phone.amend(id, edit.leaving(seat)),
        () => phone.amend(id, edit.renaming(seat, name[0] + below(3))),
        () =>
          phone.amend(id, edit.setting({ [pick(["finished", "face_up", "steps"])]: !below(2) })),
        () => Object.assign(phone, { line: pick(["on", "on", "off", "deaf"]) }).sync(id),
        () => phone.sync(id),
      ])();
    }
    const game = await settle(phones, id);
    const held = game.entries.map((entry) => playerOf(game.head, entry.seat).name[0]);
    expect(held, `seed ${seed}`).toEqual(
      game.entries.map((entry) => owners.get(entry.written ?? entry.amount)),
    );
    const kept = game.entries.map((entry) => entry.id);
    expect(
      [...lasting].filter((fact) => !kept.includes(fact) && !fact.startsWith("chips")),
    ).toEqual([]);
    expect((await phones[0].fetchHistory()).games).toContainEqual(summaryOf(id, game, false));
  }
});
