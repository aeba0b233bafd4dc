// Python's large files. The worker and the service worker keep them in one cache, so that each
// is fetched once.
import { downloadNews, type PartNews } from "./news";

export type Part = "runtime" | "loader" | "stdlib" | "game" | "sheets" | "numpy";
export const CORE: Part[] = ["runtime", "loader", "stdlib", "game"];

const STALL_MS = 20_000;

export class Downloads {
  private news: BroadcastChannel;

  constructor(private root: URL) {
    this.news = downloadNews(root);
  }

  private tell(part: Part, done: number, kept = false): void {
    const total = Object.values(SITE.python).reduce((sum, { size }) => sum + size, 0);
    this.news.postMessage({ part, done, total, kept } satisfies PartNews);
  }

  url = (part: Part): string => new URL(SITE.python[part].path, this.root).href;

  /** One host may serve several copies of the site. */
  cache = async (): Promise<Cache> => caches.open(`vegas-python ${this.root.pathname}`);

  /** With no cache, as on plain http, it is fetched each time. */
  async kept(part: Part): Promise<Response | undefined> {
    const kept = await this.cache()
      .then((cache) => cache.match(this.url(part)))
      .catch(() => undefined);
    this.tell(part, kept ? SITE.python[part].size : 0, true);
    return kept;
  }

  async keep(part: Part, content: Blob): Promise<void> {
    await (await this.cache()).put(this.url(part), new Response(content));
  }

  /** Gives the whole file, or fails. */
  async fetch(part: Part, onBytes: (count: number) => void = () => {}): Promise<Blob> {
    const stalled = new AbortController();
    const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
    let [timer, done] = [watch(), 0];
    try {
      const response = await fetch(this.url(part), { signal: stalled.signal });
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform: (chunk, stream) => {
          clearTimeout(timer);
          timer = watch();
          done += chunk.length;
          this.tell(part, done);
          onBytes(chunk.length);
          stream.enqueue(chunk);
        },
      });
      const content = await new Response(response.body?.pipeThrough(counter)).blob();
      // Some hosts answer for a missing file with their start page.
      if (content.size !== SITE.python[part].size) throw new Error(`${part} is not whole`);
      return content;
    } finally {
      clearTimeout(timer);
    }
  }
}
