// What the whole app shares.

import { signal } from "@preact/signals";
import type { Home, TableState } from "./protocol";
import { stored } from "./stored";

export const home = signal<Home | null>(null);
/** The tables that wait for this device, the one that has waited longest first. */
export const turns = signal<string[]>([]);
export const muted = stored("muted", false);
export const theme = stored<"dark" | "light" | "system">("theme", "dark");
export const textSize = stored("text-size", 1);
export const shortcuts = stored("shortcuts", true);
export const nickname = stored("nickname", "");
export const speed = stored<TableState["speed"]>("speed", "normal");
/** `calm` is for news, as opposed to an error. */
export const notice = signal<{ text: string; calm?: boolean } | null>(null);

export const showError = (error: unknown): void => {
  notice.value = { text: error instanceof Error ? error.message : String(error) };
};

export const route = signal(location.hash);
addEventListener("hashchange", () => {
  route.value = location.hash;
});

export function go(path: string, replace = false): void {
  if (replace) location.replace(`#/${path}`);
  else location.hash = `/${path}`;
}
