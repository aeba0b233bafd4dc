// The way to another phone's service, through its room at the relay.
import { effect, signal } from "@preact/signals";
import { Refusal } from "../net/http";
import { Channel, pathOf, responseOf } from "../pocket/channel";
import { type Answer, type Asked, errorText } from "../pocket/messages";
import type { Sent } from "../protocol";
import { checked, fromHost, type Shape } from "./checks";
import { RelayLine } from "./line";
import { noteVisit, visits } from "./rooms";

/** All that a guest ever asks of a host, so that nothing else of its own can go there. */
const ANSWERS: [RegExp, ...Shape[]][] = [
  [/^POST hello$/, "Home"],
  [/^(POST join|GET tables\/\w+\/next)$/, "TableId"],
  [/^POST tables\/\w+\/hint$/, "Hint"],
  [/^\w+ tables\/\w+\/review$/, "Working", "Reviewed"],
  [/^GET tables\/\w+\/summary$/, "Working", "GameSummary"],
  [/^GET tables\/\w+\/copy$/, "KeptTable"],
  [/^POST logs\/\w+$/, "LogAnswer"],
  // The record is only ever saved as a file.
  [/^(GET tables\/\w+\/record|POST tables\/\w+\/leave)$/],
];
const SENT: Shape[] = ["Pong", "Update", "ErrorMessage", "Notice", "Reaction"];
const GARBLED = errorText("host_garbled");

export class HostPhone {
  /** Told of each sound message on a socket. */
  onSent = (_: Sent): void => {};
  private channel = new Channel((message) => this.greeted.then(() => this.tell(message)));
  openSocket = this.channel.openSocket;
  private line: RelayLine;
  private isThere = signal(false);
  private greeted: Promise<void>;

  constructor(private room: string) {
    this.line = new RelayLine(`guest/${room}`, (verb, _, text) => {
      if (verb === "from") return this.hear(text);
      // A host that has connected anew knows nothing of what was under way.
      if (this.isThere.peek()) this.failAll();
      this.isThere.value = verb === "came";
    });
    this.greeted = new Promise((greeted) =>
      effect(() => {
        if (this.line.status.value !== "connecting") greeted();
        if (!this.line.isDown) return;
        this.isThere.value = false;
        queueMicrotask(() => this.failAll());
      }),
    );
  }

  /** Why the host does not answer. */
  get trouble(): Refusal {
    const who = visits.value[this.room]?.host;
    if (this.line.isDown) return new Refusal({ code: this.line.trouble });
    return new Refusal({ code: who ? "host_away" : "host_unseen", facts: { who } });
  }

  fetch = async (url: string, { method = "GET", body, signal }: RequestInit): Promise<Response> => {
    const silence = new Promise<Answer>((resolve) =>
      signal?.addEventListener("abort", () => resolve({ status: 503, text: this.failure })),
    );
    const asking = this.ask(method, pathOf(url), String(body ?? ""));
    return responseOf(await Promise.race([asking, silence]));
  };

  async ask(method: string, path: string, body = ""): Promise<Answer> {
    const [route, ...shapes] = ANSWERS.find(([route]) => route.test(`${method} ${path}`)) ?? [];
    if (!route) return { status: 403, text: errorText("not_as_guest") };
    const { status, text, token } = await this.channel.ask(method, path, body);
    if (token) noteVisit(this.room, { token });
    if (status === 204) return { status, text: "" };
    // The service's own words for a stranger speak of a server.
    if (status === 401)
      return { status: 404, text: errorText(path.startsWith("logs/") ? "no_log" : "no_table") };
    const expected: Shape[] = status < 300 ? shapes : ["ErrorMessage"];
    const isSound = !expected.length || checked(text, ...expected);
    return isSound ? { status, text } : { status: 502, text: GARBLED };
  }

  private get failure(): string {
    const { code, facts } = this.trouble;
    return errorText(code, facts);
  }

  private tell(message: Asked): void {
    const sent = { ...message, token: visits.peek()[this.room]?.token };
    if (!(this.isThere.peek() && this.line.sendTo("host", sent)))
      this.channel.fail(message.id, this.failure);
  }

  private hear(json: string): void {
    const message = fromHost(json);
    if (message?.type !== "message") {
      if (message) this.channel.hear(message);
      return;
    }
    const sent = checked<Sent>(message.text, ...SENT);
    this.channel.hear(sent ? message : { ...message, text: GARBLED });
    if (sent) this.onSent(sent);
    else this.channel.hear({ type: "closed", id: message.id, forGood: true });
  }

  private failAll(): void {
    for (const id of this.channel.ids) this.channel.fail(id, this.failure);
  }
}

const hosts = new Map<string, HostPhone>();

export function hostOf(room: string): HostPhone {
  const host = hosts.get(room) ?? new HostPhone(room);
  hosts.set(room, host);
  return host;
}
