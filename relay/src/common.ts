import type { Codes } from "./codes";
import type { Room } from "./room";

export interface Env {
  ROOMS: DurableObjectNamespace<Room>;
  CODES: DurableObjectNamespace<Codes>;
  /** Takes the place of the usual limit. */
  ROOM_HOURS?: string;
}

/** A page waits for a tap after the first, and tries again by itself after the second. */
export const [DISMISSED, TRY_AGAIN] = [4000, 4001];

export async function digest(text: string): Promise<string> {
  const bytes = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  const digits = [...new Uint8Array(bytes, 0, 12)].map((byte) => byte.toString(16));
  return digits.map((pair) => pair.padStart(2, "0")).join("");
}

/** One IPv6 customer has a whole /64, which counts as one address. */
export function addressOf(request: Request): string {
  const address = request.headers.get("CF-Connecting-IP") ?? "";
  return address.split("::")[0].split(":").slice(0, 4).join(":");
}

/** A browser does not tell a page why a handshake failed, so the socket opens and then says why. */
export function refuseSocket(code: number, why: string): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  server.close(code, why);
  return new Response(null, { status: 101, webSocket: client });
}
