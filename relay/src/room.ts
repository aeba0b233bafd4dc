// One host and its guests. A message is `VERB WHO TEXT`, and only the relay writes who sent it:
//   from a page:  to WHO TEXT    code CODE
//   to a page:    from WHO TEXT    came host    left WHO    room ROOM
import { DurableObject } from "cloudflare:workers";
import { addressOf, DISMISSED, digest, type Env, refuseSocket, TRY_AGAIN } from "./common";
import * as limits from "./limits";

type Role = "host" | "guest";

interface Party {
  role: Role;
  /** A guest's is a hash of its address, a dash, and a random part. */
  name: string;
  room: string;
  address: string;
  since: number;
}

const partyOf = (socket: WebSocket): Party => socket.deserializeAttachment();

export class Room extends DurableObject<Env> {
  /** Lost only when the room has been idle, by when every allowance is whole again. */
  private wholeAt = new WeakMap<WebSocket, number>();
  private ended = new WeakSet<WebSocket>();

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    // These are answered without waking the room, and are not billed.
    ctx.setWebSocketAutoResponse(
      new WebSocketRequestResponsePair('{"type":"ping"}', '{"type":"pong"}'),
    );
  }

  async fetch(request: Request): Promise<Response> {
    const [, role, room] = new URL(request.url).pathname.split("/") as [string, Role, string];
    const address = addressOf(request);
    // The host limits its guests by address, but does not learn any.
    const place = (await digest(`${await this.open(role)} ${address}`)).slice(0, 8);
    if (role === "guest" && !this.makeRoom(place)) return refuseSocket(DISMISSED, "room_full");
    if (role === "host") for (const old of this.sockets("host")) old.close(DISMISSED, "other_tab");

    const name = role === "host" ? role : `${place}-${crypto.randomUUID().slice(0, 8)}`;
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server, role === "host" ? [role] : [role, name, place]);
    server.serializeAttachment({ role, name, room, address, since: Date.now() } satisfies Party);
    if (role === "host") this.tell("guest", "came host");
    const greeting = this.sockets("host").length ? "came host" : "left host";
    server.send(role === "host" ? `room ${room}` : greeting);
    return new Response(null, { status: 101, webSocket: client });
  }

  async webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): Promise<void> {
    if (socket.readyState !== WebSocket.OPEN) return;
    const { role, name, room, address } = partyOf(socket);
    const [rate, wholeAt] = [limits.MESSAGES[role], this.wholeAt.get(socket) ?? 0];
    if (limits.isSpent(rate, wholeAt)) return this.end(socket, TRY_AGAIN, "too_fast");
    this.wholeAt.set(socket, limits.afterSpending(rate, wholeAt));
    if (typeof message !== "string" || message.length > limits.LONGEST_MESSAGE[role])
      return this.end(socket, TRY_AGAIN, "relay_too_large");

    const [head, whom] = /^to (host|\w{8}-\w{8}) /.exec(message) ?? [];
    if (head && (whom === "host") === (role === "guest"))
      this.tell(whom, `from ${name} ${message.slice(head.length)}`);
    else if (role === "host" && /^code [A-Z]{6}$/.test(message))
      await this.env.CODES.getByName("all").register(message.slice(5), room, address);
    else this.end(socket, TRY_AGAIN, "outdated");
  }

  webSocketClose(socket: WebSocket): void {
    this.end(socket, 1000, "");
  }

  webSocketError(socket: WebSocket): void {
    this.end(socket, TRY_AGAIN, "");
  }

  async alarm(): Promise<void> {
    for (const socket of this.sockets()) socket.close(DISMISSED, "room_expired");
    await this.ctx.storage.deleteAll();
  }

  /** Starts the room's time, or for its host starts it anew. Gives the room's own random text. */
  private async open(role: Role): Promise<string> {
    const { storage } = this.ctx;
    const kept = storage.kv.get<string>("salt");
    const salt = kept ?? crypto.randomUUID();
    if (!kept) storage.kv.put("salt", salt);
    const hours = Number(this.env.ROOM_HOURS ?? limits.ROOM_HOURS);
    if (!kept || role === "host") await storage.setAlarm(Date.now() + hours * 3600_000);
    return salt;
  }

  /** A phone that sleeps does not close its socket, and must not keep others out. */
  private makeRoom(place: string): boolean {
    const hasRoom = () =>
      this.sockets("guest").length < limits.GUESTS_PER_ROOM &&
      this.sockets(place).length < limits.GUESTS_PER_ADDRESS;
    for (const socket of hasRoom() ? [] : this.sockets("guest")) {
      const pinged = this.ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0;
      const heard = Math.max(pinged, partyOf(socket).since, this.wholeAt.get(socket) ?? 0);
      if (heard < Date.now() - limits.SILENCE_MS) this.end(socket, TRY_AGAIN, "");
    }
    return hasRoom();
  }

  private end(socket: WebSocket, code: number, why: string): void {
    if (this.ended.has(socket)) return;
    this.ended.add(socket);
    const { role, name } = partyOf(socket);
    if (socket.readyState !== WebSocket.CLOSED) socket.close(code, why);
    if (role === "guest") this.tell("host", `left ${name}`);
    else if (!this.sockets("host").length) this.tell("guest", "left host");
  }

  private sockets(tag?: string): WebSocket[] {
    return this.ctx.getWebSockets(tag).filter(({ readyState }) => readyState === WebSocket.OPEN);
  }

  private tell(tag: string, message: string): void {
    for (const socket of this.sockets(tag)) socket.send(message);
  }
}
