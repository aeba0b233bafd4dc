// Phones for tests, each with its own storage and copy of the modules, against both real hosts:
// the server's service on SQLite, and the site's in Pyodide.
import "fake-indexeddb/auto";
import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { IDBFactory } from "fake-indexeddb";
import { loadPyodide, type PyodideAPI } from "pyodide";
import { afterAll, expect, vi } from "vitest";
import { HOST } from "../../pocket/worker/python";
import { Store } from "../../pocket/worker/store";
import * as edit from "../edits";
import type { Entry, Game } from "../log";
import { newHead } from "../rules/boxes";
import { doubtsOf } from "../rules/doubts";
import { summaryOf } from "../rules/summaries";
import { questionOf } from "../sheet/answers";
import type { Outcome } from "./backup";

vi.setConfig({ testTimeout: 240_000 });

const PYTHON = process.platform === "win32" ? ".venv/Scripts/python" : ".venv/bin/python";
const hosts = spawn(PYTHON, ["-m", "tools.harness.piped"], {
  cwd: "..",
  stdio: ["pipe", "pipe", "inherit"],
});
const lines = createInterface({ input: hosts.stdout })[Symbol.asyncIterator]();
let turn: Promise<unknown> = Promise.resolve();
afterAll(() => turn.then(() => void hosts.stdin.end()));

type Answer = { status: number; text: string };

function ask(message: object): Promise<Answer> {
  const answered = turn.then(async () => {
    hosts.stdin.write(`${JSON.stringify(message)}\n`);
    return JSON.parse(String((await lines.next()).value));
  });
  turn = answered;
  return answered;
}

let pyodide: Promise<PyodideAPI> | undefined;

/** The site's Python, with the libraries that its build packs but for numpy. */
async function startPython(): Promise<PyodideAPI> {
  const where = ["-c", "import sysconfig; print(sysconfig.get_path('purelib'))"];
  const libraries = execFileSync(PYTHON, where, { cwd: "..", encoding: "utf8" }).trim();
  const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
  python.pyimport("sys").path.append("/own");
  python.mountNodeFS("/own/vegasdice", "../src/vegasdice");
  for (const name of ["annotated_types", "dacite", "chardet", "et_xmlfile", "openpyxl"]) {
    python.mountNodeFS(`/own/${name}`, join(libraries, name));
  }
  return python;
}

/** The site's host, on the worker's own store. */
async function pocketOn(rows: Store) {
  pyodide ??= startPython();
  return (await pyodide).pyimport(HOST).Pocket({
    store: async (action: "count", given: string) =>
      JSON.stringify({ result: await rows[action](...(JSON.parse(given) as [""])) }),
    install: async (library: string) => (library === "numpy" ? "not_downloaded" : ""),
  });
}

const Channel = BroadcastChannel;
let devices = 0;

/** What outlasts a page. Phones that are given one of these are tabs of one browser. */
export const newBrowser = (old: Record<string, string> = {}) => {
  const storage = new Storage();
  for (const [key, text] of Object.entries(old)) storage.setItem(key, text);
  const name = `device${devices++}`;
  return { name, storage, database: new IDBFactory(), rows: new Store(name) };
};

interface Where {
  host?: "server" | "site" | "none";
  browser?: ReturnType<typeof newBrowser>;
  folder?: string;
}

export async function newPhone({
  host = "server",
  browser = newBrowser(),
  folder = "",
}: Where = {}) {
  vi.resetModules();
  vi.stubGlobal("localStorage", browser.storage);
  vi.stubGlobal("indexedDB", browser.database);
  vi.stubGlobal(
    "BroadcastChannel",
    class extends Channel {
      constructor(name: string) {
        super(`${browser.name} ${name}`);
      }
    },
  );
  await (await import("../../words")).loadLanguage();
  const tags = { server: ["server"], site: ["server", "pocket"], none: [] }[host];
  document.head.innerHTML = tags
    .map((tag) => `<meta name="vegas-${tag}" content="/${folder}">`)
    .join("");
  const { transport } = await import("../../net/transport");
  const { python } = await import("../../pocket/connection");
  const phone = {
    ...(await import("../../household/host")),
    ...(await import("../../household/people")),
    ...(await import("./localLogs")),
    ...(await import("./migration")),
    ...(await import("./history")),
    ...(await import("./backup")),
    ...(await import("./sync")),
    ...(await import("./twins")),
    ...(await import("../history/careers")),
    ...(await import("../files/importing")),
    ...(await import("../files/reading")),
    browser,
    /** "deaf" is a line on which requests arrive, but their answers are lost. */
    line: "on" as "on" | "off" | "deaf",
    game: (id: string): Game => phone.gameIn(phone.logs.get(id)) as Game,
    enter: (id: string, entry: Entry, over?: string): void =>
      phone.write(id, edit.entering(phone.game(id), entry, over)),
    /** Give the answer with these words to the log's first doubt. */
    answer(id: string, words: string) {
      const { answers } = questionOf(phone.game(id), doubtsOf(phone.game(id))[0]);
      expect(answers.map(([said]) => said)).toContain(words);
      phone.write(id, Object.fromEntries(answers)[words]);
    },
    sheet: (...names: string[]): string =>
      phone.start({
        ...newHead("royale", []),
        players: names.map((name) => ({ ...player(name), person: phone.addPerson(name) })),
      }),
    async sync(...ids: string[]) {
      await phone.syncAll(true);
      for (const id of ids) phone.refresh(id);
      await phone.syncAll(true);
      await phone.syncPeople();
    },
    /** Play a short game on the server's screen, and give its id and each seat's money. */
    async play(seats: object[]): Promise<[string, number[]]> {
      return JSON.parse((await ask({ device: browser.name, seats })).text);
    },
    async join(other: Pick<typeof import("../../household/host"), "call">) {
      const { key } = await other.call<{ key: string }>("POST", "keys", {});
      await phone.call("POST", "hello", { key, confirmed: true });
    },
    file: async (): Promise<string> => JSON.stringify((await phone.makeBackup()).backup),
    restore: (file: string): Promise<Outcome> => phone.restoreBackup(JSON.parse(file)),
    /** Each game of the history, as the money of each person under their name of today. */
    history: async (): Promise<Record<string, Record<string, number>>> =>
      Object.fromEntries(
        (await phone.wholeHistory()).map(({ id, played, lines }) => [
          id,
          Object.fromEntries(lines.map((line) => [phone.playerIn(line, played).name, line.money])),
        ]),
      ),
  };
  const pocket = host === "site" && (await pocketOn(browser.rows));
  async function askPocket(request: unknown[]): Promise<Answer> {
    const answer: string = await pocket.request(...request);
    python.value = "started";
    return { status: Number(answer.slice(0, 3)), text: answer.slice(4) };
  }
  transport.fetch = async (url, { method, body = "" }) => {
    if (phone.line === "off") throw new Error("offline");
    const request = [method, url.split("api/")[1], body];
    const { status, text } = await (pocket
      ? askPocket(request)
      : ask({ device: browser.name, request }));
    if (phone.line === "deaf") throw new Error("no answer");
    return new Response(text || null, { status });
  };
  await phone.moveOldLogs();
  await phone.logs.saved();
  await browser.rows.count("");
  return phone;
}
export type Phone = Awaited<ReturnType<typeof newPhone>>;

export const player = (name: string) => ({ name, paint: "teal" as const, bot: false });
export const note = (seat: number, tens: number, more: Partial<Entry> = {}): Entry => {
  return { kind: "note", round: 1, casino: 1, seat, amount: tens * 10_000, ...more };
};
export const money = (game: Game) =>
  Object.fromEntries(summaryOf("", game, false).lines.map((line) => [line.name, line.money]));

/** Until it is put back, every device's clock is off by so many minutes. */
export const wrongClock = (minutes: number) =>
  vi.spyOn(Date, "now").mockImplementation(() => Date.parse(Date()) + minutes * 60_000);
