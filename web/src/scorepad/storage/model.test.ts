// Three devices with wrong clocks, two on a server and one on the site, do things in any order.
// A model says what their histories must then be.
import { expect, test } from "vitest";
import { money as words } from "../../words";
import * as edit from "../edits";
import { doubtsOf } from "../rules/doubts";
import { newPhone, note, type Phone, wrongClock } from "./phones.test-kit";

const STEPS = 120;

interface Played {
  /** By seat. A person is known by the first word of their name, which renaming keeps. */
  owners: string[];
  /** By seat and casino, the amounts that nobody has corrected. Each is written only once. */
  cells: Map<string, Set<number>>;
  /** It is in a backup, so deleting it is not for good. */
  copied?: boolean;
  closed?: boolean;
}

const ownerOf = (name: string) => name.split(" ")[0];

test.each([1, 2, 3, 4])("every game counts once, for the right person (seed %i)", async (seed) => {
  let state = seed * 7919;
  const below = (most: number) => {
    state = (state * 48271) % 2147483647;
    return state % most;
  };
  const pick = <T>(some: readonly T[]) => some[below(some.length)];
  const phones = [await newPhone(), await newPhone(), await newPhone({ host: "site" })];
  const [a, b, site] = phones;
  const minutesOff = phones.map(() => pick([-100_000, -5, 5, 100_000]));
  const model = new Map<string, Played>();
  const files: string[] = [];
  const aliases: [Phone, string, string][] = [];
  let serial = 0;

  async function settle() {
    for (const phone of [...phones, ...phones]) {
      await Object.assign(phone, { line: "on" }).sync(...phone.logs.all().map(({ id }) => id));
    }
  }
  async function backUp(phone: Phone) {
    files.push(await phone.file());
    const { logs } = JSON.parse(files[files.length - 1]);
    for (const { id } of logs) Object.assign(model.get(id) ?? {}, { copied: true });
  }
  /** Two people of the phone's list, or new ones, or one under a name that is merged later. */
  function twoNames(phone: Phone): string[] {
    const known = pick([...phone.people.value, undefined]);
    const names = [known?.name ?? `P${++serial}`, `P${++serial}`];
    if (known && !below(3)) {
      names[0] = `${ownerOf(known.name)} again ${serial}`;
      aliases.push([phone, phone.addPerson(names[0]), known.id]);
    }
    return names;
  }
  const sheetsOn = (phone: Phone) =>
    [...model].filter(([id, { closed }]) => !closed && phone.game(id));

  const actions: Record<string, (phone: Phone) => unknown> = {
    start(phone) {
      const names = twoNames(phone);
      model.set(phone.sheet(...names), { owners: names.map(ownerOf), cells: new Map() });
    },
    async play(phone) {
      if (phone === site || phone.line !== "on") return;
      const names = twoNames(phone);
      const seats = names.map((name, n) => ({
        name,
        paint: ["red", "blue"][n],
        person: phone.addPerson(name),
      }));
      const [id, won] = await phone.play(seats);
      const cells = new Map(won.map((amount, seat) => [`${seat}`, new Set([amount / 10_000])]));
      model.set(id, { owners: names.map(ownerOf), cells, closed: true });
    },
    log(phone) {
      const [id, { cells }] = pick(sheetsOn(phone)) ?? [null, {}];
      if (!id || doubtsOf(phone.game(id)).length) return;
      const [seat, casino] = [below(2), 1 + below(2)];
      const seen = phone.game(id).entries.find((e) => e.seat === seat && e.casino === casino);
      const cell = cells.get(`${seat}/${casino}`) ?? new Set();
      cell.delete((seen?.amount ?? 0) / 10_000);
      cells.set(`${seat}/${casino}`, cell.add(++serial));
      phone.enter(id, note(seat, serial, { casino }), seen?.id);
    },
    finish(phone) {
      const [id] = pick(sheetsOn(phone)) ?? [];
      if (id) phone.amend(id, edit.setting({ finished: true, played: 1e9 + serial }));
    },
    share(phone) {
      const [id] = pick(sheetsOn(phone)) ?? [];
      const [guest, key] = [phone === a ? b : a, id && phone.logs.get(id).edit_key];
      if (!id || !key || phone === site || guest.line !== "on") return;
      guest.follow(id, key);
      return guest.sync();
    },
    connect: (phone) => Object.assign(phone, { line: pick(["on", "on", "off", "deaf"]) }).sync(),
    sync: (phone) => phone.sync(...sheetsOn(phone).map(([id]) => id)),
    rename(phone) {
      const person = pick(phone.people.value);
      if (person) phone.editPerson(person.id, { name: `${ownerOf(person.name)} ${++serial}` });
    },
    merge() {
      const [phone, id, same_as] = aliases.shift() ?? [];
      phone?.editPerson(id ?? "", { same_as });
    },
    pair: () => !below(3) && a.line === "on" && b.line === "on" && b.join(a),
    backUp,
    restore: (phone) => files.length && phone.restore(pick(files)),
    async delete(phone) {
      await settle();
      const { id, onScreen } = pick(await phone.wholeHistory()) ?? {};
      const game = model.get(id);
      if (!game) return;
      if (game.copied) await backUp(phone);
      else model.delete(id);
      game.closed = true;
      await phone.deleteGame(id, !!onScreen);
      await settle();
      expect(await phone.history()).not.toHaveProperty(id);
    },
  };

  const names = [...Object.keys(actions), ...Array(10).fill("log"), "sync", "sync"];
  for (let step = 0; step < STEPS; step++) {
    const n = below(3);
    const clock = wrongClock(minutesOff[n]);
    await actions[step < 3 ? "start" : pick(names)](phones[n]);
    clock.mockRestore();
  }

  while (aliases.length) actions.merge(a);
  await settle();
  for (const phone of phones) await backUp(phone);
  for (const file of files) expect((await a.restore(file)).unsaved).toEqual({});
  const expected: Record<string, Record<string, number>> = {};
  for (const [id, { owners, cells }] of model) {
    await a.sync();
    a.follow(id);
    await a.sync(id);
    const doubted = [...cells.values()].filter(({ size }) => size > 1);
    expect(doubtsOf(a.game(id)).length > 0).toBe(doubted.length > 0);
    // The person always chooses the larger amount.
    for (let [doubt] = doubtsOf(a.game(id)); doubt; [doubt] = doubtsOf(a.game(id))) {
      const values =
        "facts" in doubt
          ? doubt.facts.map(({ value }) => value)
          : "values" in doubt
            ? doubt.values
            : [];
      a.answer(
        id,
        words(Math.max(...values.map((value) => (value && "amount" in value ? value.amount : 0)))),
      );
    }
    expected[id] = Object.fromEntries(owners.map((owner) => [owner, 0]));
    for (const [cell, amounts] of cells)
      expected[id][owners[Number(cell[0])]] += Math.max(...amounts);
  }
  const whole = await a.file();
  for (const phone of phones) {
    await phone.restore(whole);
    expect(await phone.restore(whole)).toEqual({
      added: 0,
      updated: 0,
      known: model.size,
      unsaved: {},
    });
    const games = await phone.wholeHistory();
    const found = games.map(({ id, played, lines }) => [
      id,
      Object.fromEntries(
        lines.map((line) => [ownerOf(phone.playerIn(line, played).name), line.money]),
      ),
    ]);
    expect([games.length, Object.fromEntries(found)]).toEqual([model.size, expected]);
    expect(games.filter(phone.isInDoubt)).toEqual([]);
    const people = phone.people.value.map(({ name }) => ownerOf(name));
    expect(people).toEqual([...new Set(people)]);
  }
});
