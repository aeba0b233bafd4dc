// The only two ways out of the page. With no server, they are replaced before the first call.
import { t } from "../words";

/** What a link needs of a WebSocket. */
export interface Socket {
  readonly readyState: number;
  onmessage: ((event: MessageEvent<string>) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
  send(text: string): void;
  close(): void;
}

export const transport = {
  fetch: (url: string, init: RequestInit): Promise<Response> => fetch(url, init),
  openSocket: (url: string): Socket => new WebSocket(url),
  /** What to say while a socket is lost. */
  whyLost: (): string => t("link.lost"),
};
