// Passes messages between a host's phone and its guests. It knows no rules, and stores no game.
import { addressOf, digest, type Env, refuseSocket, TRY_AGAIN } from "./common";

export { Codes } from "./codes";
export { Room } from "./room";

const answer = (status: number, body: object) =>
  Response.json(body, { status, headers: { "Access-Control-Allow-Origin": "*" } });

async function lookUp(code: string, request: Request, env: Env): Promise<Response> {
  const found = await env.CODES.getByName("all").find(code, addressOf(request));
  if (found === "no_code") return answer(404, { code: found });
  return found === "too_many_guesses" ? answer(429, { code: found }) : answer(200, { room: found });
}

async function enter(role: string, name: string, request: Request, env: Env): Promise<Response> {
  // A room is named by the hash of its host's secret, so nobody else can ever be its host.
  const room = role === "host" ? await digest(name) : name;
  return env.ROOMS.getByName(room).fetch(new URL(`/${role}/${room}`, request.url), request);
}

export default {
  async fetch(request, env) {
    const path = new URL(request.url).pathname;
    const [, kind, name] = path.split("/");
    // A Durable Object throws once the day's quota has run out.
    if (/^\/codes\/[A-Z]{6}$/.test(path))
      return lookUp(name, request, env).catch(() => answer(503, { code: "relay_busy" }));
    const isSocket = request.headers.get("Upgrade") === "websocket";
    if (isSocket && /^\/(host\/[0-9a-f]{48}|guest\/[0-9a-f]{24})$/.test(path))
      return enter(kind, name, request, env).catch(() => refuseSocket(TRY_AGAIN, "relay_busy"));
    return path === "/" ? answer(200, { relay: "Vegas Dice" }) : answer(404, { code: "no_code" });
  },
} satisfies ExportedHandler<Env>;
