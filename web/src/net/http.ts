// The HTTP client of both the game and the scorepad.
import { say } from "../words";
import { protocol } from "./root";
import { transport } from "./transport";

const TIMEOUT_MS = 10_000;

/** An error with a code from the catalogue, and its message in the page's language. */
export class Refusal extends Error {
  code: string;
  facts: Record<string, unknown>;
  /** The request itself may be sound, so the same one is worth sending again. */
  passing = false;
  constructor({ code, facts = {} }: { code: string; facts?: Record<string, unknown> }) {
    super(say(`error.${code}`, facts));
    this.code = code;
    this.facts = facts;
  }
}

/** Sends and receives JSON. Every failure is a `Refusal`: the server's own, or "unreachable". */
export async function request<T>(
  method: string,
  url: string,
  body?: object,
  timeoutMs = TIMEOUT_MS,
  send = transport.fetch,
): Promise<T> {
  const { status, answer } = await exchange(send, url, {
    method,
    headers: { "Content-Type": "application/json", "Vegas-Protocol": protocol },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(timeoutMs),
  }).catch(() => ({ status: 503, answer: null }));
  if (status < 300) return answer;
  const refusal = new Refusal(answer?.code ? answer : { code: "unreachable" });
  refusal.passing = status >= 500 || status === 429 || !answer?.code;
  throw refusal;
}

async function exchange(send: typeof transport.fetch, url: string, init: RequestInit) {
  const response = await send(url, init);
  const { status } = response;
  // A host or a proxy refuses a large body unread, and in its own words.
  if (status === 413) return { status, answer: { code: "body_too_large" } };
  return { status, answer: status === 204 ? undefined : await response.json() };
}
