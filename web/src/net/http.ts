// The HTTP client of both the game and the scorepad.
import { say } from "../words";
import { transport } from "./transport";

const TIMEOUT_MS = 10_000;

/** An error with a code from the catalogue, and its message in the page's language. */
export class Refusal extends Error {
  code: string;
  facts: Record<string, unknown>;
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
): Promise<T> {
  const { ok, answer } = await exchange(url, {
    method,
    headers: { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(timeoutMs),
  }).catch(() => ({ ok: false, answer: null }));
  if (!ok) throw new Refusal(answer?.code ? answer : { code: "unreachable" });
  return answer;
}

async function exchange(url: string, init: RequestInit) {
  const response = await transport.fetch(url, init);
  // A host or a proxy refuses a large body unread, and in its own words.
  if (response.status === 413) return { ok: false, answer: { code: "body_too_large" } };
  return { ok: response.ok, answer: response.status === 204 ? undefined : await response.json() };
}
