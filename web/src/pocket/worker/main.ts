// The worker that stands in for the server: it carries requests to the service, in Python.
import { handInCopies } from "../copies";
import { type Answer, errorText, type FromWorker, type Guest, type ToWorker } from "../messages";
import { KeptAnswers } from "./answers";
import { Downloads, type Part } from "./downloads";
import { Failure, HOST, Python } from "./python";
import { Snapshots } from "./snapshots";
import { refusalOf, Store } from "./store";

/** `vegasdice.hosts.pocket.pocket.Pocket`. */
interface Pocket {
  request(method: string, path: string, body: string, ...guest: string[]): Promise<string>;
  open(id: number, table: string, screen: boolean, ...guest: string[]): void;
  receive(id: number, text: string): void;
  close(id: number): void;
}

const post = (message: FromWorker) => postMessage(message);
const root = new URL("../", location.href);
const name = `vegas ${root.pathname}`;
const store = new Store(name);
const snapshots = new Snapshots(root);
const python = new Python(new Downloads(root), snapshots, (progress) =>
  post({ type: "progress", progress }),
);

/** The table of each socket. When another tab opens one of them, this tab gives it up. */
const sockets = new Map<number, { table: string; guest?: Guest }>();
const otherTabs = new BroadcastChannel(name);

const answers = new KeptAnswers(store, (route) =>
  ask(...(route.split(" ") as [string, string]), ""),
);

/** `vegasdice.hosts.pocket.worker.Worker`. */
const forPython = {
  store(action: "get" | "scan" | "count" | "commit", given: string) {
    if (action === "commit") answers.renewSoon(!sockets.size);
    return (store[action] as (...given: unknown[]) => Promise<unknown>)(...JSON.parse(given))
      .then(
        (result) => ({ result }),
        (error) => ({ refusal: refusalOf(error) }),
      )
      .then(JSON.stringify);
  },
  install: (library: Part) => python.install(library).then(() => "", codeOf),
  shared: (code: string) => post({ type: "shared", code }),
  send: (id: number, text: string) => post({ type: "message", id, text }),
  close: (id: number, forGood: boolean) => post({ type: "closed", id, forGood }),
};

let starting: Promise<Pocket> | undefined;

function pocket(): Promise<Pocket> {
  starting ??= python.start().then(async (pyodide) => {
    const made = pyodide.pyimport(HOST).Pocket(forPython);
    await store.upgrade(made.upgrade).catch((error) => {
      throw error instanceof pyodide.ffi.PythonError ? error : new Failure(refusalOf(error));
    });
    // A promise would take Python's object for another promise.
    const [request, open, receive, close] = ["request", "open", "receive", "close"].map((name) =>
      made[name].copy(),
    );
    post({ type: "progress", progress: null });
    takeCopies().then(() => post({ type: "started" }));
    return { request, open, receive, close };
  });
  return starting;
}

function codeOf(error: unknown): string {
  if (error instanceof Failure) return error.message;
  console.error(error);
  return "unexpected";
}

const named = (guest?: Guest) => (guest ? [guest.address, guest.token] : []);

async function ask(method: string, path: string, body: string, guest?: Guest): Promise<Answer> {
  const reply = await (await pocket()).request(method, path, body, ...named(guest));
  const gap = reply.indexOf(" ");
  const token = reply.slice(3, gap) || undefined;
  return { status: Number(reply.slice(0, 3)), token, text: reply.slice(gap + 1) };
}

/** One that is refused stays, since there may be room later, or a version that can read it. */
const takeCopies = () =>
  handInCopies(root.pathname, async (copy) => {
    const reply = await (await pocket()).request("POST", "copies", copy);
    return reply.startsWith("204");
  }).catch(() => {});

async function handle(message: ToWorker): Promise<void> {
  if (message.type === "request") {
    const { id, method, path, body, guest } = message;
    const route = `${method} ${path}`;
    // The start page does not wait for Python, and asks again once that is there.
    if (!guest && /^GET (history|progress|logs|backup)/.test(route)) await takeCopies();
    const answer = await (route in SITE.answers && !guest
      ? answers.answer(route)
      : ask(method, path, body, guest));
    return post({ type: "answer", id, ...answer });
  }
  const service = await pocket();
  if (message.type === "open") {
    const { id, table, screen, guest } = message;
    sockets.set(id, { table, guest });
    if (!guest) otherTabs.postMessage(table);
    service.open(id, table, screen, ...named(guest));
  } else if (message.type === "send") {
    service.receive(message.id, message.text);
  } else if (message.type === "close") {
    sockets.delete(message.id);
    service.close(message.id);
    answers.renewSoon(!sockets.size);
  }
}

const receive = (message: ToWorker) =>
  handle(message).catch(async (error) => {
    // The next worker must not start from a memory that may be the cause.
    if (!(error instanceof Failure)) await snapshots.forget().catch(() => {});
    post({ type: "failed", code: codeOf(error) });
  });

addEventListener("message", ({ data }) => receive(data));

otherTabs.onmessage = ({ data: opened }) => {
  for (const [id, { table, guest }] of sockets) {
    if (table !== opened) continue;
    // A guest finds the other tab by itself.
    if (!guest) forPython.send(id, errorText("other_tab"));
    forPython.close(id, !guest);
    receive({ type: "close", id });
  }
};
