// Python's memory with the service imported, kept on the device so that later starts skip all
// that. It is made here and not by the build, where it would add megabytes to every update.
// Python's files are kept with it, unzipped.
// Pyodide's interface for this is private, so package.json pins its version.
import type { loadPyodide, PyodideAPI } from "pyodide";

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;

/** Its module needs WebAssembly, which the caller checks for first. */
const load = async (options: Options) => (await import("pyodide")).loadPyodide(options);

/** Games come first: a device with less room than this keeps no snapshot. */
const SPARE_BYTES = 200e6;
const SIZES = "X-Sizes";

export class Snapshots {
  /** The worker's name is a hash of it and of all its Python, which a snapshot must match. */
  private key = location.href;

  constructor(private root: URL) {}

  private cache = async () => caches.open(`vegas-snapshot ${this.root.pathname}`);

  /** The memory, and then the files that were kept with it. With no cache there is none. */
  read = (): Promise<Blob[] | undefined> =>
    this.cache()
      .then(async (cache) => {
        const kept = (await cache.match(this.key)) as Response;
        const sizes: number[] = JSON.parse(kept.headers.get(SIZES) ?? "");
        const whole = await kept.blob();
        let end = 0;
        const parts = sizes.map((size) => {
          end += size;
          return whole.slice(end - size, end);
        });
        // One that was cut short may open, and then hang.
        return end === whole.size ? parts : undefined;
      })
      .catch(() => undefined);

  async forget(): Promise<void> {
    const cache = await this.cache();
    for (const old of await cache.keys()) await cache.delete(old);
  }

  async restore(snapshot: Promise<ArrayBuffer>, options: Options): Promise<PyodideAPI> {
    const pyodide = await load({ ...options, _loadSnapshot: snapshot });
    // Seeds and ids come from the browser at each call. Only this generator has a memory.
    pyodide.runPython("import random; random.seed()");
    return pyodide;
  }

  /** `prepare` must leave Python with nothing of JavaScript's, and nothing that was stored. */
  async make(
    files: Blob[],
    options: Options,
    prepare: (pyodide: PyodideAPI) => void,
  ): Promise<PyodideAPI> {
    const pyodide = await load({ ...options, _makeSnapshot: true });
    prepare(pyodide);
    // Without it the game still runs, and starts as slowly next time.
    this.keep([
      new Blob([pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>]),
      ...files,
    ]).catch(() => {});
    return pyodide;
  }

  private async keep(parts: Blob[]): Promise<void> {
    await this.forget();
    const { quota = 0, usage = 0 } = await navigator.storage.estimate();
    if (quota - usage <= SPARE_BYTES) return;
    const headers = { [SIZES]: JSON.stringify(parts.map(({ size }) => size)) };
    await (await this.cache()).put(this.key, new Response(new Blob(parts), { headers }));
  }
}
