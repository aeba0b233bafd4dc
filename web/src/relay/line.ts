// A page's socket to the relay. `relay/src/room.ts` lists its messages.
import { Line } from "../net/line";
import { relayUrl } from "../pocket/site";

/** The relay counts each try against its quota. */
const LONGEST_WAIT_MS = 15_000;
const REASONS = ["room_full", "room_expired", "relay_busy", "relay_too_large", "too_fast"];

export class RelayLine extends Line {
  constructor(path: string, hear: (verb: string, who: string, text: string) => void) {
    super(
      () => new WebSocket(`${relayUrl?.replace(/^http/, "ws")}/${path}`),
      (message) => {
        const [verb, who] = message.split(" ", 2);
        hear(verb, who, message.slice(verb.length + who.length + 2));
        return true;
      },
      LONGEST_WAIT_MS,
    );
    // Someone is here, so it is worth trying at once, even after a refusal.
    addEventListener("pointerdown", () => this.isDown && this.wake(), { signal: this.stop.signal });
  }

  get isDown(): boolean {
    return this.status.value === "lost" || this.status.value === "dismissed";
  }

  /** The code of the error that says why it is down. */
  get trouble(): string {
    const reason = this.reason.value;
    return [...REASONS, "other_tab", "outdated"].includes(reason) ? reason : "relay_unreachable";
  }

  sendTo = (who: string, message: object): boolean =>
    this.sendText(`to ${who} ${JSON.stringify(message)}`);
}
