// What a page says to a service with no server, in its own worker or on another phone, and back.

/** Only on what a host's page passes on for a guest. */
export interface Guest {
  address: string;
  token: string;
}

export type Asked =
  | { type: "request"; id: number; method: string; path: string; body: string; guest?: Guest }
  | { type: "open"; id: number; table: string; screen: boolean; guest?: Guest }
  | { type: "send"; id: number; text: string }
  | { type: "close"; id: number };

export interface Answer {
  status: number;
  text: string;
  /** A guest is to send this one from now on. */
  token?: string;
}

export type Told =
  | ({ type: "answer"; id: number } & Answer)
  | { type: "message"; id: number; text: string }
  | { type: "closed"; id: number; forGood: boolean };

export type ToWorker = Asked | { type: "start" };

export type FromWorker =
  | Told
  | { type: "progress"; progress: Progress | null }
  | { type: "started" }
  /** A table with guests is being shown. */
  | { type: "shared"; code: string }
  /** Python is lost, and only a new worker can bring it back. */
  | { type: "failed"; code: string };

/** In bytes. With nothing left to download, Python itself is starting. */
export interface Progress {
  done: number;
  total: number;
}

export const errorText = (code: string, facts = {}): string =>
  JSON.stringify({ type: "error", code, facts, message: code });
