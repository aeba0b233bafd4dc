// What the whole app shares.
import type { Home, TableState } from "./protocol";
import { kept, Store } from "./store";

export const home = new Store<Home | null>(null);
export const muted = kept("muted", false);
export const theme = kept<"dark" | "light" | "system">("theme", "dark");
export const textSize = kept("text-size", 1);
export const shortcuts = kept("shortcuts", true);
export const nickname = kept("nickname", "");
export const speed = kept<TableState["speed"]>("speed", "normal");
export const notice = new Store<{ text: string } | null>(null);

export const complain = (error: unknown): void =>
  notice.set({ text: error instanceof Error ? error.message : String(error) });

export function go(path: string, replace = false): void {
  if (replace) location.replace(`#/${path}`);
  else location.hash = `/${path}`;
}
