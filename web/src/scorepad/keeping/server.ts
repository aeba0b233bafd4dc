// The Vegas Dice server that served this page, if one did.
import { Refusal } from "../../api";
import type { Home } from "../../protocol";

const named = document.querySelector<HTMLMetaElement>('meta[name="vegas-server"]');
export const server = named && new URL(named.content, location.href).href;

const PATIENCE_MS = 10_000;

async function send<T>(method: string, path: string, body?: object): Promise<T> {
  const unreachable = () => new Refusal({ code: "unreachable", facts: {} });
  const response = await fetch(`${server}api/${path}`, {
    method,
    headers: { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => Promise.reject(unreachable()));
  if (response.status === 204) return undefined as T;
  const answer = await response.json().catch(() => null);
  if (!response.ok || !answer) throw answer?.code ? new Refusal(answer) : unreachable();
  return answer;
}

let greeting: Promise<Home> | null = null;

/** Makes or renews this browser's household. One at a time, or a first visit would make two. */
export function hello(): Promise<Home> {
  greeting ??= send<Home>("POST", "hello", {}).finally(() => {
    greeting = null;
  });
  return greeting;
}

export async function call<T>(method: string, path: string, body?: object): Promise<T> {
  try {
    return await send<T>(method, path, body);
  } catch (error) {
    if (codeOf(error) !== "unknown_device") throw error;
    await hello();
    return send<T>(method, path, body);
  }
}

export const codeOf = (error: unknown): string =>
  error instanceof Refusal ? error.code : "unreachable";
