// A socket that notices when it has died, and opens again. Nothing is ever sent twice.
import { signal } from "@preact/signals";
import type { Socket } from "./transport";

const QUIET_MS = 3000;
const ANSWER_MS = 4000;
export const [PING, PONG] = ['{"type":"ping"}', '{"type":"pong"}'];
/** The code of a closing that is meant to last. */
export const DISMISSED = 4000;

export class Line {
  status = signal<"connecting" | "open" | "lost" | "dismissed">("connecting");
  /** What the other end gave as its reason for closing, until it is heard again. */
  reason = signal("");
  protected stop = new AbortController();
  private socket?: Socket;
  private timer = 0;
  private failures = 0;
  private asked = false;

  /** `hear` says whether the line now counts as open. */
  constructor(
    private dial: () => Socket,
    private hear: (text: string) => boolean,
    private longestWaitMs = 2500,
  ) {
    const options = { signal: this.stop.signal };
    const wake = () => !document.hidden && this.wake();
    document.addEventListener("visibilitychange", wake, options);
    addEventListener("online", wake, options);
    addEventListener("pageshow", wake, options);
    addEventListener("offline", () => this.socket && this.retry(), options);
    this.connect();
  }

  sendText(text: string): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(text);
    return true;
  }

  close(): void {
    this.stop.abort();
    this.drop();
  }

  protected wake(): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.ping();
    else if (!this.socket) this.connect();
  }

  protected dismissed(): void {
    this.drop();
    this.status.value = "dismissed";
  }

  private connect(): void {
    this.drop();
    const socket = this.dial();
    this.socket = socket;
    socket.onmessage = ({ data }) => {
      this.failures = 0;
      this.asked = false;
      this.reason.value = "";
      this.after(QUIET_MS, () => this.ping());
      if (data !== PONG && this.hear(data)) this.status.value = "open";
    };
    socket.onclose = ({ code, reason }) => {
      this.reason.value = reason ?? "";
      if (code === DISMISSED) this.dismissed();
      else this.retry();
    };
    // A slow link gets longer each time, or it might never finish loading a long game.
    this.after(ANSWER_MS * Math.min(1 + this.failures, 4), () => this.retry());
  }

  /** A dead connection gives no sign, so silence is tested. */
  private ping(): void {
    if (this.asked) return;
    this.asked = true;
    this.sendText(PING);
    this.after(ANSWER_MS, () => this.retry());
  }

  private retry(): void {
    this.drop();
    this.status.value = "lost";
    const wait = Math.min(250 * 2 ** this.failures++, this.longestWaitMs);
    this.after(wait, () => this.connect());
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = undefined;
    this.asked = false;
  }

  private after(ms: number, job: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(job, ms);
  }
}
