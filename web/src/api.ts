// Every address is relative, so the game works under any sub-path.

import type {
  DoorKey,
  Hint,
  Home,
  Lesson,
  NewTable,
  Reach,
  Reviewed,
  SavedMix,
  TableId,
  Trouble,
} from "./protocol";
import { say } from "./words";

export class Refusal extends Error {
  code: string;
  constructor({ code, facts }: Pick<Trouble, "code" | "facts">) {
    super(say(`error.${code}`, facts));
    this.code = code;
  }
}

async function call<T>(method: string, path: string, body: object = {}): Promise<T> {
  const unreachable = () => new Refusal({ code: "unreachable", facts: {} });
  const response = await fetch(`api/${path}`, {
    method,
    headers: { "Content-Type": "application/json" },
    body: method === "GET" ? null : JSON.stringify(body),
  }).catch(() => Promise.reject(unreachable()));
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw answer?.code ? new Refusal(answer) : unreachable();
  return answer;
}

export const api = {
  hello: (key?: string, confirmed = false) => call<Home>("POST", "hello", { key, confirmed }),
  open: (table: NewTable) => call<TableId>("POST", "tables", table),
  check: (table: NewTable) => call<Partial<Trouble>>("POST", "check", table),
  saveMix: (mix: SavedMix) => call<SavedMix[]>("POST", "mixes", mix),
  forgetMix: (name: string) => call<SavedMix[]>("DELETE", "mixes", { name }),
  tutorial: () => call<Lesson[]>("GET", "tutorial"),
  hint: (id: string, at: number) => call<Hint>("POST", `tables/${id}/hint`, { at }),
  advice: (position: object) => call<Hint>("POST", "advice", { position }),
  review: (id: string) =>
    call<Reviewed | { done: number; total: number }>("GET", `tables/${id}/review`),
  join: (code: string) => call<TableId>("POST", "join", { code }),
  remove: (id: string) => call<void>("DELETE", `tables/${id}`),
  share: () => call<Reach>("POST", "share"),
  makeKey: () => call<DoorKey>("POST", "keys"),
  recordUrl: (id: string) => `api/tables/${id}/record`,
  qrUrl: (link: string) => `api/qr?link=${encodeURIComponent(link)}`,
  socketUrl(id: string, screen: boolean): string {
    const url = new URL(`api/tables/${id}/socket${screen ? "?screen=1" : ""}`, location.href);
    return url.href.replace(/^http/, "ws");
  },
};
