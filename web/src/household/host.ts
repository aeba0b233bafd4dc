// What stands behind this page: the service, on a server or in the site's worker, or nothing.
import { computed } from "@preact/signals";
import { Refusal, request } from "../net/http";
import { root } from "../net/root";
import { python } from "../pocket/connection";
import { onSite } from "../pocket/site";
import type { Home } from "../protocol";

export const service = root;
/** The same, if it is on another device. */
export const server = onSite ? null : service;
/** Syncing in the background never loads Python: the device's own copy serves until then. */
export const isAwake = computed(() => !!server || python.value === "started");

let greeting: Promise<Home> | null = null;

/** Makes or renews this browser's household. One at a time, or a first visit would make two. */
export function hello(): Promise<Home> {
  greeting ??= request<Home>("POST", `${service}api/hello`, {}).finally(() => {
    greeting = null;
  });
  return greeting;
}

export async function call<T>(method: string, path: string, body?: object, ms?: number) {
  const send = () => request<T>(method, `${service}api/${path}`, body, ms);
  await greeting?.catch(() => {});
  try {
    return await send();
  } catch (error) {
    if (codeOf(error) !== "unknown_device") throw error;
    await hello();
    return send();
  }
}

export const codeOf = (error: unknown): string =>
  error instanceof Refusal ? error.code : "unreachable";
