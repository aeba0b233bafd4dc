// Files that carry games from one device to another, and what earlier releases stored.
import { readFileSync } from "node:fs";
import { IDBObjectStore } from "fake-indexeddb";
import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { cut } from "../../household/names";
import * as edit from "../edits";
import type { Imported, ReadGame } from "../files/importing";
import { csvOf, jsonOf, xlsxOf } from "../files/writing";
import { gameOf, toldApart } from "../log";
import { newHead } from "../rules/boxes";
import { doubtsOf } from "../rules/doubts";
import { summaryOf } from "../rules/summaries";
import { money, newBrowser, newPhone, note, type Phone, player } from "./phones.test-kit";

const HOSTS = ["server", "site", "none"] as const;
const NOTHING = { added: 0, updated: 0, known: 0, unsaved: {} };
const fixture = (name: string) => readFileSync(`../tests/fixtures/formats/${name}`, "utf8");

/** As the dialog does when its one new game is added. Gives the id, or false if it was there. */
async function open(phone: Phone, content: BlobPart) {
  const { games } = (await phone.readFile(new Blob([content]))) as { games: ReadGame[] };
  const log = phone.logOf(games[0]);
  return !!log && !phone.alreadyThere(log, await phone.wholeHistory()) && phone.keepImport(log);
}

test.each(HOSTS)("on %s, a restore brings back what was deleted, by its id alone", async (host) => {
  const phone = await newPhone({ host });
  const ids = [phone.sheet("Ann", "Bo"), phone.sheet("Ann", "Bo")];
  for (const id of ids) phone.amend(id, { ...edit.setting({ played: 1e9 }), a: note(0, 9) });
  const [file, before] = [await phone.file(), await phone.history()];
  await phone.deleteGame(ids[0], false);
  expect(await phone.restore(file)).toEqual({ ...NOTHING, added: 1, known: 1 });
  expect(await phone.restore(file)).toEqual({ ...NOTHING, known: 2 });
  expect(await phone.history()).toEqual(before);
  const damaged = file.replace('"players"', '"layers"');
  await expect(phone.restore(damaged)).rejects.toThrow("damaged at “logs[0]”");
});

test("a sheet that went on in another household comes back as one game, with its doubts", async () => {
  const [a, b] = [await newPhone(), await newPhone()];
  const id = a.sheet("Ann", "Bo");
  await b.restore(await a.file());
  for (const phone of [a, b]) phone.enter(id, note(0, 5));
  b.amend(id, { ...edit.setting({ played: 1e9 }), more: note(1, 9) });
  expect(await a.restore(await b.file())).toEqual({ ...NOTHING, updated: 1 });
  a.answer(id, "Once");
  expect(await a.history()).toEqual({ [id]: { Ann: 5, Bo: 9 } });
  expect(await b.history()).toEqual({ [id]: { Ann: 5, Bo: 9 } });
});

test.each([csvOf, jsonOf, xlsxOf])("an export and a backup are one game (%#)", async (write) => {
  const phone = await newPhone();
  const id = phone.sheet("Ann", "Di", "Bo");
  phone.amend(id, { ...edit.leaving(1), a: note(0, 3), b: note(2, 9) });
  const bo = phone.addPerson("Bo");
  phone.editPerson(bo, { name: "Bob" });
  const exported = await write(phone.withPeople(phone.game(id)), id);
  phone.editPerson(bo, { name: "Rob" });
  phone.enter(id, note(2, 1, { casino: 2 }));
  const [file, fresh] = [await phone.file(), await newPhone()];
  expect(await open(fresh, exported)).toBe(id);
  await fresh.restore(file);
  for (const device of [phone, fresh]) {
    expect(await open(device, exported)).toBe(false);
    expect(await device.history()).toEqual({ [id]: { Ann: 3, Rob: 10 } });
    expect(device.people.value.map(({ name }) => name)).toEqual(["Ann", "Di", "Rob"]);
    expect(doubtsOf(device.game(id))).toEqual([]);
  }
});

test.each([csvOf, jsonOf, xlsxOf])(
  "an export brings its news into its game (%#)",
  async (write) => {
    const [a, b] = [await newPhone({ host: "site" }), await newPhone()];
    const id = a.sheet("Ann", "Bo");
    const fine = note(0, 5, { kind: "fine", casino: null });
    a.amend(id, { a: note(0, 3), b: note(1, 2), gone: note(1, 7, { casino: 6 }), fine });
    await b.restore(await a.file());
    async function update() {
      const file = new Blob([await write(b.game(id), id)]);
      const { games } = (await a.readFile(file)) as { games: ReadGame[] };
      const news = await a.newsOf(a.logOf(games[0]) as Imported);
      news?.bringIn();
      await a.sync(id);
      return news?.entries;
    }
    a.amend(id, { gone: null, b: note(1, 4), own: note(1, 1, { casino: 2 }) });
    expect(await update()).toBeUndefined();
    b.amend(id, { ...edit.joining(player("Cat"), 99), ...edit.setting({ finished: true }) });
    b.amend(id, {
      c: note(99, 9),
      chips: note(0, 3, { kind: "chips", round: null, casino: null }),
    });
    expect([await update(), await update()]).toEqual([2, undefined]);
    expect(await a.history()).toEqual({ [id]: { Ann: 1, Bo: 5, Cat: 9 } });
    expect([a.game(id).head.finished, doubtsOf(a.game(id))]).toEqual([true, []]);
    b.amend(id, { c: note(99, 8), again: note(1, 1, { casino: 2 }) });
    expect(await update()).toBe(2);
    for (const words of ["$80,000", "Once"]) a.answer(id, words);
    expect(await update()).toBeUndefined();
    expect(await a.history()).toEqual({ [id]: { Ann: 1, Bo: 5, Cat: 8 } });
  },
);

test("a row that was added to an export by hand comes in once", async () => {
  const phone = await newPhone();
  const id = phone.sheet("Ann", "Bo");
  phone.enter(id, note(0, 3));
  const file = new Blob([`${csvOf(phone.game(id), id)}1,2,Bo,note,20000`]);
  for (const entries of [1, undefined]) {
    const { games } = (await phone.readFile(file)) as { games: ReadGame[] };
    const news = await phone.newsOf(phone.logOf(games[0]) as Imported);
    expect(news?.entries).toBe(entries);
    news?.bringIn();
  }
  expect(await phone.history()).toEqual({ [id]: { Ann: 3, Bo: 2 } });
});

test("a name in a sheet means whoever had it on that day", async () => {
  const phone = await newPhone();
  phone.editPerson(phone.addPerson("Sam"), { name: "Big Sam" });
  const sheet = (date: string, amount: string) =>
    `date,player,note\n${date},Sam,${amount}\n,Al,10k`;
  await open(phone, sheet("2020-01-01", "30k"));
  await open(phone, sheet(new Date().toLocaleDateString("sv"), "90k"));
  expect(Object.values(await phone.history())).toEqual([
    { Sam: 9, Al: 1 },
    { "Big Sam": 3, Al: 1 },
  ]);
});

test("a restore into full storage says what was not saved, and shows none of it", async () => {
  const [source, full] = [await newPhone({ host: "none" }), await newPhone({ host: "none" })];
  source.sheet("Ann", "Bo");
  const file = await source.file();
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  const outcome = await full.restore(file);
  put.mockRestore();
  expect(outcome).toEqual({ ...NOTHING, unsaved: { device_full: 1 }, rest: "device_full" });
  expect(await full.history()).toEqual({});
  expect(await full.restore(file)).toEqual({ ...NOTHING, added: 1 });
});

test("people who share an unfinished game cannot be merged, and a merge can be taken back", async () => {
  const phone = await newPhone({ host: "none" });
  const [first, second] = [phone.sheet("Mom", "Joon"), phone.sheet("Mina", "Joon")];
  const [mom, mina, joon] = ["Mom", "Mina", "Joon"].map((name) => phone.addPerson(name));
  expect([...phone.metBy(mom, await phone.wholeHistory())]).toEqual([mom, joon]);
  const before = await phone.history();
  phone.editPerson(mom, { same_as: mina });
  expect((await phone.history())[first]).toEqual(before[second]);
  phone.editPerson(phone.mergedInto(mina)[0].id, { same_as: "" });
  expect(await phone.history()).toEqual(before);
});

test("two games with one result both count until a person merges them, which can be undone", async () => {
  const phone = await newPhone();
  for (const name of ["Bo", "Bob", "Al"]) {
    const changes = { ...edit.setting({ played: 1e9 }), a: note(1, name === "Al" ? 1 : 9) };
    phone.amend(phone.sheet("Ann", name), changes);
  }
  const games = await phone.wholeHistory();
  const [[{ id: first }, { id: second }], ...others] = phone.lookalikes(games);
  const told = () => [phone.distinctGames(games).kept.length, phone.lookalikes(games).length];
  expect([others, told()]).toEqual([[], [3, 1]]);
  phone.settleTwin(second, first);
  expect(told()).toEqual([2, 0]);
  phone.settleTwin(second);
  expect(told()).toEqual([3, 0]);
});

test("a fine takes at most the money of its round, and an old sheet asks if that decides", async () => {
  const phone = await newPhone({ host: "none" });
  const head = { ...newHead("royale", []), players: ["Ann", "Bo"].map(player) };
  const fine = (round: number) => note(0, 5, { kind: "fine", casino: null, round });
  const entries = {
    a: note(0, 3),
    b: fine(1),
    c: fine(2),
    d: note(0, 9, { round: 3 }),
    e: note(1, 8),
  };
  const [id, old] = [phone.start(head), phone.start({ ...head, whole_fines: null })];
  for (const log of [id, old]) phone.amend(log, entries);
  expect([money(phone.game(id)), doubtsOf(phone.game(id))]).toEqual([{ Ann: 9, Bo: 8 }, []]);
  phone.answer(old, "Take the whole fine");
  expect([money(phone.game(old)), doubtsOf(phone.game(old))]).toEqual([{ Ann: 2, Bo: 8 }, []]);
});

test.each([
  // Ann's money and chips; what she has and the places after a fine of 5; whether an old sheet asks.
  [3, 0, 0, [2, 1], false],
  [3, 1, 0, [2, 1], false],
  [0, 4, 0, [2, 1], false],
  [3, 3, 1, [2, 1], false],
  [3, 4, 2, [1, 2], false],
  [0, 7, 2, [1, 1], true],
  [5, 2, 2, [1, 2], false],
])("a fine takes %i in money, then of %i chips", async (notes, chips, left, places, asks) => {
  const phone = await newPhone({ host: "none" });
  const head = { ...newHead("royale", []), players: ["Ann", "Bo"].map(player) };
  const [id, old] = [phone.start(head), phone.start({ ...head, whole_fines: null })];
  const counted = (seat: number, count: number) =>
    count ? note(seat, count, { kind: "chips", round: null, casino: null }) : null;
  for (const log of [id, old]) {
    phone.amend(log, { a: notes ? note(0, notes) : null, b: counted(0, chips), c: counted(1, 2) });
    phone.enter(log, note(0, 5, { kind: "fine", casino: null }));
  }
  const { lines } = summaryOf(id, phone.game(id), false);
  expect([lines[0].money, lines.map((line) => line.place)]).toEqual([left, places]);
  // Whole fines left her all her chips for the tie-break.
  expect([id, old].map((log) => doubtsOf(phone.game(log)).length > 0)).toEqual([false, asks]);
});

test.each(["👨‍👩‍👧", "🇰🇷", "👍🏽", "e\u0301"])("a name is not cut inside %s", (last) => {
  expect([cut("a".repeat(79) + last), cut(`a${last}`)]).toEqual(["a".repeat(79), `a${last}`]);
  const name = "a".repeat(69) + last;
  expect(toldApart([{ name }, { name }])[1].name).toBe(`${"a".repeat(69)} 2`);
});

const OLD = [1, 2].map((version) => JSON.parse(fixture(`browser-${version}.json`)));

test("two copies on one host each take the old logs whole, and none that it deleted", async () => {
  const browser = newBrowser({ ...OLD[0], ...OLD[1] });
  const first = await newPhone({ host: "site", browser });
  const whole = await first.history();
  expect(Object.values(whole)).toEqual([
    { Mina: 0, 준호: 4, Sora: 3 },
    { Mina: 9, Joon: 3 },
    { "=1+1": 16, 민아: 16 },
  ]);
  const [deleted, ...others] = Object.keys(whole);
  await first.deleteGame(deleted, false);
  await first.sync();
  // A tab of the earlier release writes to two logs, of which one was deleted here.
  for (const key of [`vegas/2/log:${deleted}`, `vegas/1/log:${others[0]}`]) {
    const log = JSON.parse(browser.storage.getItem(key) ?? "");
    log.marks.late = { at: 2e12, value: note(0, 2, { casino: 6 }) };
    browser.storage.setItem(key, JSON.stringify(log));
  }
  const again = await newPhone({ host: "site", browser });
  const late = { [others[0]]: { Mina: 11, Joon: 3 } };
  expect(await again.history()).toEqual({ ...late, [others[1]]: whole[others[1]] });
  const shared = { ...newBrowser(), storage: browser.storage, database: browser.database };
  const second = await newPhone({ host: "site", browser: shared, folder: "other/" });
  expect(Object.keys(await second.history())).toEqual(Object.keys(whole));
});

test.each(["site", "none"] as const)(
  "on %s, what an old tab deletes goes, unless it has gone on here",
  async (host) => {
    const text = Object.entries<string>(OLD[1]).find(([key]) => key.includes("/log:"))?.[1] ?? "";
    const [deleted, continued] = ["ab".repeat(12), "cd".repeat(12)];
    const stored = (id: string) => [
      `vegas/2/log:${id}`,
      JSON.stringify({ ...JSON.parse(text), id }),
    ];
    const browser = newBrowser(Object.fromEntries([deleted, continued].map(stored)));
    const first = await newPhone({ host, browser });
    first.enter(continued, note(0, 1, { casino: 5 }));
    await first.sync();
    const { [continued]: kept } = await first.history();
    const cleared = await newPhone({ host, browser: { ...browser, storage: new Storage() } });
    expect(await cleared.history()).toHaveProperty(deleted);
    for (const id of [deleted, continued]) browser.storage.removeItem(`vegas/2/log:${id}`);
    const again = await newPhone({ host, browser });
    await expect.poll(again.history, { timeout: 30_000 }).not.toHaveProperty(deleted);
    expect((await again.history())[continued]).toEqual(kept);
  },
);

test("a note that an old sheet has twice is asked about if it decides who won", async () => {
  const head = { ...newHead("royale", []), players: ["Ann", "Bo"].map(player), finished: true };
  const sheet = (bo: number) =>
    gameOf(
      [head, note(0, 5), note(0, 5), note(1, bo)].map((value, n) => ({
        id: n ? `e${n}` : "head",
        at: n + 1,
        value,
      })),
    );
  expect([4, 9].map((bo) => summaryOf("", sheet(bo), false).inDoubt)).toEqual([false, true]);
  const [phone, id] = [await newPhone({ host: "none" }), "ab".repeat(12)];
  phone.bringIn(id, sheet(9).facts);
  phone.answer(id, "Once");
  expect([money(phone.game(id)), doubtsOf(phone.game(id))]).toEqual([{ Ann: 5, Bo: 9 }, []]);
});

const KEPT = [{ Mina: 8, 준호: 9 }, { 민아: 8, easy: 5 }, ...Array(3).fill({ Mina: 4, 소라: 7 })];

async function expectWhole(phone: Phone, more: object[] = []) {
  const games = await phone.wholeHistory();
  expect(Object.values(await phone.history())).toEqual([...more, ...KEPT]);
  expect([games.filter(phone.isInDoubt).length, phone.distinctGames(games).merged.length]).toEqual([
    1, 1,
  ]);
  expect(phone.personCalled("소라")?.child).toBe(true);
}

test.each(HOSTS)("a backup of version 2 opens whole on %s", async (host) => {
  const phone = await newPhone({ host });
  const told = host === "none" ? { added: 4, unsaved: { scores_only: 2 } } : { added: 6 };
  expect(await phone.restore(fixture("backup-2.json"))).toMatchObject({ ...NOTHING, ...told });
  await expectWhole(phone);
});

test("browser storage 3 and the site's IndexedDB 2 open whole", async () => {
  const browser = newBrowser();
  vi.stubGlobal("indexedDB", browser.database);
  for (const [name, version, file] of [
    ["vegas-device /", 3, "browser-3.json"],
    [browser.name, 2, "site-2.json"],
  ] as const) {
    await openDB(name, version, {
      upgrade(db) {
        for (const [store, rows] of Object.entries<object>(JSON.parse(fixture(file)))) {
          const made = db.createObjectStore(store);
          for (const [key, value] of Object.entries(rows)) made.put(value, key);
        }
      },
    });
  }
  await expectWhole(await newPhone({ host: "site", browser }), [{ Mina: 0, 소라: 6 }]);
});

test("two tabs that write one log at once lose neither entry", async () => {
  const one = await newPhone({ host: "none" });
  const id = one.sheet("Ann", "Bo");
  await one.logs.saved();
  const other = await newPhone({ host: "none", browser: one.browser });
  one.enter(id, note(0, 9));
  other.enter(id, note(1, 3));
  for (const tab of [one, other])
    await expect.poll(() => money(tab.game(id))).toEqual({ Ann: 9, Bo: 3 });
});

test("entries that storage 1 had yet to send go to the right players", async () => {
  const owner = await newPhone();
  const id = owner.sheet("Ann", "Bo", "Cy", "Di");
  owner.amend(id, { ...edit.leaving(2), ...edit.joining(player("Cat")) });
  owner.enter(id, note(owner.game(id).head.players[3].seat, 9));
  await owner.sync(id);
  // That phone had seen Cy leave, but not Cat join. It respelt Bo and added Dan.
  const { edit_key, version } = owner.logs.get(id);
  const value = { ...owner.game(id).head, players: ["Ann", "Bob", "Di", "Dan"].map(player) };
  const at = Date.now() + 5000;
  const marks = { head: { at, value }, d: { at, value: note(2, 2) }, e: { at, value: note(3, 4) } };
  const old = {
    ...owner.blankLog(id),
    role: "edit",
    edit_key,
    version,
    marks,
    undo: [{ d: null }],
  };
  const text = JSON.stringify({ ...old, unsent: Object.keys(marks) });
  const guest = await newPhone({ browser: newBrowser({ [`vegas/1/log/${id}`]: text }) });
  guest.enter(id, note(3, 1, { casino: 2 }));
  for (const phone of [guest, owner]) {
    await phone.sync(id);
    expect(money(phone.game(id))).toEqual({ Ann: 0, Bob: 0, Di: 2, Cat: 9, Dan: 5 });
  }
});

test("a page that is outdated is told to reload, and keeps what it has not sent", async () => {
  const phone = await newPhone();
  const { transport } = await import("../../net/transport");
  const id = phone.sheet("Ann", "Bo");
  const { fetch } = transport;
  transport.fetch = (url, init) =>
    fetch(url, { ...init, body: String(init.body).replace('"format":3', '"format":2') });
  phone.enter(id, note(0, 9));
  await phone.sync();
  expect(phone.refusals.value[id]?.message).toContain("Reload");
  await phone.logs.saved();
  const reloaded = await newPhone({ browser: phone.browser });
  await reloaded.sync();
  expect([reloaded.logs.get(id).unsent, await reloaded.history()]).toEqual([
    [],
    { [id]: { Ann: 9, Bo: 0 } },
  ]);
});
