// This tab as a host: it carries what guests ask to its own service, and the answers back.
import { effect } from "@preact/signals";
import { DISMISSED } from "../net/line";
import type { Socket } from "../net/transport";
import { sharedCode, tell, toWorker } from "../pocket/connection";
import { type Answer, errorText, type Told } from "../pocket/messages";
import type { Sent } from "../protocol";
import { randomHex } from "../randomHex";
import { keepAwake } from "../ui/keepAwake";
import { fromGuest } from "./checks";
import { RelayLine } from "./line";
import { ownRoom } from "./rooms";

/** A guest's page speaks up after three quiet seconds, so a silent one has gone to sleep. */
const SILENCE_MS = 15_000;
const MOST_SOCKETS = 4;
const MOST_REQUESTS = 16;

class GuestPage {
  private sockets = new Map<number, Socket>();
  /** By route. Asked for as a game ends, before the game's review keeps the only thread busy. */
  private copies = new Map<string, Promise<Answer>>();
  private requests = 0;
  private timer = 0;

  constructor(private name: string) {}

  async hear(json: string): Promise<void> {
    const message = fromGuest(json);
    if (!message) return;
    const { id, token = "" } = message;
    const guest = { address: this.name.split("-")[0], token };
    this.expectMore();
    if (message.type === "send") this.sockets.get(id)?.send(message.text);
    else if (message.type === "request") {
      const { method, path, body } = message;
      const copy = this.copies.get(`${method} ${path}`);
      this.copies.delete(`${method} ${path}`);
      const answer = await (this.requests++ < MOST_REQUESTS
        ? (copy ?? toWorker.ask(method, path, body, guest))
        : { status: 429, text: errorText("too_fast") });
      this.requests--;
      this.send({ ...answer, type: "answer", id });
    } else {
      this.close(id);
      if (message.type === "close") return;
      if (this.sockets.size >= MOST_SOCKETS) this.close([...this.sockets.keys()][0]);
      const socket = toWorker.attend(message.table, message.screen, guest);
      let hasEnded = false;
      socket.onmessage = ({ data }) => {
        this.send({ type: "message", id, text: data });
        const sent: Sent = JSON.parse(data);
        if (hasEnded || sent.type !== "update" || !sent.table.ending) return;
        hasEnded = true;
        const path = `tables/${sent.table.id}/copy`;
        this.copies.set(`GET ${path}`, toWorker.ask("GET", path, "", guest));
      };
      socket.onclose = ({ code }) => {
        this.sockets.delete(id);
        this.send({ type: "closed", id, forGood: code === DISMISSED });
      };
      this.sockets.set(id, socket);
    }
  }

  closeAll(): void {
    clearTimeout(this.timer);
    for (const id of this.sockets.keys()) this.close(id);
  }

  private close(id: number): void {
    this.sockets.get(id)?.close();
    this.sockets.delete(id);
  }

  private send(message: Told): void {
    this.expectMore();
    line.sendTo(this.name, message);
  }

  private expectMore(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      for (const id of this.sockets.keys())
        line.sendTo(this.name, { type: "closed", id, forGood: false });
      this.closeAll();
    }, SILENCE_MS);
  }
}

const pages = new Map<string, GuestPage>();
let letSleep: (() => void) | undefined;

function hear(verb: string, who: string, text: string): void {
  if (verb === "room") ownRoom.value = { ...ownRoom.value, room: who };
  else if (verb === "left") part(who);
  else {
    const page = pages.get(who) ?? new GuestPage(who);
    pages.set(who, page);
    letSleep ??= keepAwake();
    page.hear(text);
  }
}

function part(who: string): void {
  pages.get(who)?.closeAll();
  pages.delete(who);
  if (pages.size) return;
  letSleep?.();
  letSleep = undefined;
}

if (!ownRoom.value.secret) ownRoom.value = { secret: randomHex(24), room: "" };

export const line = new RelayLine(`host/${ownRoom.value.secret}`, hear);
tell({ type: "start" });

effect(() => {
  if (line.status.value !== "open") for (const who of pages.keys()) part(who);
  else if (sharedCode.value) line.sendText(`code ${sharedCode.value}`);
});
