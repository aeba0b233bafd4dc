// Requests and sockets, as if to a server, over any way of carrying messages.
import { signal } from "@preact/signals";
import { DISMISSED } from "../net/line";
import type { Socket } from "../net/transport";
import type { Answer, Asked, Guest, Told } from "./messages";

const TRY_AGAIN = 1013;

export const pathOf = (url: string): string => url.slice(url.lastIndexOf("api/") + "api/".length);

export const responseOf = ({ status, text }: Answer): Response =>
  new Response(text || null, { status });

export class Channel {
  /** How many requests and sockets are open. */
  readonly waiting = signal(0);
  private open = new Map<number, (message: Told) => void>();
  private serial = 0;

  constructor(private tell: (message: Asked) => void) {}

  hear(message: Told): void {
    this.open.get(message.id)?.(message);
  }

  /** Ends a request with this error, or closes a socket. */
  fail(id: number, error: string): void {
    this.hear({ type: "answer", id, status: 503, text: error });
    this.hear({ type: "closed", id, forGood: false });
  }

  get ids(): number[] {
    return [...this.open.keys()];
  }

  ask(method: string, path: string, body: string, guest?: Guest): Promise<Answer> {
    return new Promise((resolve) => {
      const id = this.begin((message) => {
        if (message.type !== "answer") return;
        this.end(id);
        resolve(message);
      });
      this.tell({ type: "request", id, method, path, body, guest });
    });
  }

  openSocket = (url: string): Socket => {
    const [, table, rest] = pathOf(url).split("/");
    return this.attend(table, rest.includes("screen="));
  };

  attend(table: string, screen: boolean, guest?: Guest): Socket {
    const id = this.begin((message) => {
      if (message.type === "message")
        socket.onmessage?.(new MessageEvent("message", { data: message.text }));
      if (message.type !== "closed") return;
      socket.close();
      socket.onclose?.(new CloseEvent("close", { code: message.forGood ? DISMISSED : TRY_AGAIN }));
    });
    const { open } = this;
    const socket: Socket = {
      get readyState() {
        return open.has(id) ? WebSocket.OPEN : WebSocket.CLOSED;
      },
      onmessage: null,
      onclose: null,
      send: (text) => this.tell({ type: "send", id, text }),
      close: () => this.end(id) && this.tell({ type: "close", id }),
    };
    this.tell({ type: "open", id, table, screen, guest });
    return socket;
  }

  private begin(hear: (message: Told) => void): number {
    this.waiting.value = this.open.set(this.serial, hear).size;
    return this.serial++;
  }

  private end(id: number): boolean {
    const wasOpen = this.open.delete(id);
    this.waiting.value = this.open.size;
    return wasOpen;
  }
}
