// What a page and its worker say to each other.

export type ToWorker =
  | { type: "start" }
  | { type: "request"; id: number; method: string; path: string; body: string }
  | { type: "open"; id: number; table: string; screen: boolean }
  | { type: "send"; id: number; text: string }
  | { type: "close"; id: number };

export type FromWorker =
  | { type: "answer"; id: number; status: number; text: string }
  | { type: "message"; id: number; text: string }
  | { type: "closed"; id: number; forGood: boolean }
  | { type: "progress"; progress: Progress | null }
  | { type: "started" }
  /** Python is lost, and only a new worker can bring it back. */
  | { type: "failed"; code: string };

/** In bytes. With nothing left to download, Python itself is starting. */
export interface Progress {
  done: number;
  total: number;
}

export const errorText = (code: string): string =>
  JSON.stringify({ type: "error", code, facts: {}, message: code });
