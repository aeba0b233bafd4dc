import type {
  Daily,
  DeviceCard,
  DoorKey,
  Draft,
  DraftSheet,
  ErrorMessage,
  FromPosition,
  GameSummary,
  Hint,
  Home,
  HouseholdCard,
  Lesson,
  NewTable,
  Preset,
  Progress,
  PushKey,
  Reach,
  Reviewed,
  StopCard,
  Subscription,
  TableId,
  Visit,
} from "../protocol";
import { deviceName } from "./deviceName";
import { request } from "./http";
import { protocol, root } from "./root";

export const call = <T>(method: string, path: string, body: object = {}, ms?: number) =>
  request<T>(method, `${root}api/${path}`, method === "GET" ? undefined : body, ms);

/** A hint may wait behind a review, which waits for the solver to be compiled. */
const ANALYSIS_MS = 180_000;

/** How far a review has come. */
export type Working = { done: number; total: number };

export const api = {
  hello: (key?: string, confirmed = false) =>
    call<Home>("POST", "hello", { key, confirmed, name: deviceName() }),
  open: (table: NewTable) => call<TableId>("POST", "tables", table),
  check: (table: NewTable) => call<Partial<ErrorMessage>>("POST", "check", table),
  savePreset: (preset: Preset) => call<Preset[]>("POST", "mixes", preset),
  deletePreset: (name: string) => call<Preset[]>("DELETE", "mixes", { name }),
  lesson: (name: string, answers: number[]) =>
    call<Lesson[]>(
      "GET",
      `tutorial?${new URLSearchParams([["name", name], ...answers.map((answer) => ["answer", String(answer)])])}`,
    ),
  hint: (id: string, at: number) => call<Hint>("POST", `tables/${id}/hint`, { at }, ANALYSIS_MS),
  draft: (draft: Draft, version = 2) => call<DraftSheet>("POST", "draft", { draft, version }),
  advice: (position: object) => call<Hint>("POST", "advice", { position }, ANALYSIS_MS),
  review: (id: string) => call<Reviewed | Working>("GET", `tables/${id}/review`, {}, ANALYSIS_MS),
  /** Gives nothing once the review is kept. */
  keepReview: (id: string) =>
    call<Working | undefined>("POST", `tables/${id}/review`, {}, ANALYSIS_MS),
  summary: (id: string) =>
    call<GameSummary | Working>("GET", `tables/${id}/summary`, {}, ANALYSIS_MS),
  tour: () => call<StopCard[]>("GET", "tour"),
  visit: (wanted: Visit) => call<TableId>("POST", "tour", wanted),
  playPosition: (wanted: FromPosition) => call<TableId>("POST", "positions", wanted),
  progress: () => call<Progress>("GET", "progress"),
  daily: (wanted: Daily) => call<TableId>("POST", "daily", wanted),
  playOn: (id: string, step: number) => call<TableId>("POST", `tables/${id}/branch`, { step }),
  openRecord: (data: string) => call<TableId>("POST", "records", { data }),
  join: (code: string) => call<TableId>("POST", "join", { code }),
  remove: (id: string) => call<void>("DELETE", `tables/${id}`, {}, ANALYSIS_MS),
  nextGame: (id: string) => call<TableId>("GET", `tables/${id}/next`),
  leave: (id: string) => call<void>("POST", `tables/${id}/leave`),
  share: () => call<Reach>("POST", "share"),
  makeKey: (seats = false) => call<DoorKey>("POST", "keys", { seats }),
  households: () => call<HouseholdCard[]>("GET", "households"),
  inviteHousehold: () => call<DoorKey>("POST", "households"),
  removeHousehold: (id: number) => call<HouseholdCard[]>("DELETE", `households/${id}`),
  pushKey: () => call<PushKey>("GET", "push"),
  subscribe: (subscription: Subscription) => call<void>("POST", "push", subscription),
  unsubscribe: () => call<void>("DELETE", "push"),
  devices: () => call<DeviceCard[]>("GET", "devices"),
  removeDevice: (id: number) => call<DeviceCard[]>("DELETE", `devices/${id}`),
  recordUrl: (id: string) => `api/tables/${id}/record`,
  socketUrl(id: string, screen: boolean): string {
    const query = `protocol=${protocol}${screen ? "&screen=1" : ""}`;
    return `${root}api/tables/${id}/socket?${query}`.replace(/^http/, "ws");
  },
};
