// What stands behind this page: the service, on a server or in the site's worker, or nothing.
import { computed } from "@preact/signals";
import { api, call as ask } from "../net/api";
import { Refusal } from "../net/http";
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
  greeting ??= api.hello().finally(() => {
    greeting = null;
  });
  return greeting;
}

/** The scorepad opens before any greeting, so a device that is not known yet greets and asks again. */
export async function call<T>(method: string, path: string, body?: object, ms?: number) {
  const send = () => ask<T>(method, path, body, ms);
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
