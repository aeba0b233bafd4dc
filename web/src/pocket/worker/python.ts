// Starting Python, and adding libraries to it.
import { unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";
import type { Progress } from "../messages";
import { CORE, type Downloads, type Part } from "./downloads";
import type { Snapshots } from "./snapshots";

/** An error that has words in the catalogue. */
export class Failure extends Error {}

export const HOST = "vegasdice.hosts.pocket.pocket";
const PACKAGES = "/lib/packages";

export class Python {
  private pyodide?: PyodideAPI;
  private libraries = new Map<Part, Promise<void>>();

  constructor(
    private downloads: Downloads,
    private snapshots: Snapshots,
    private report: (progress: Progress | null) => void,
  ) {}

  async start(): Promise<PyodideAPI> {
    if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
      throw new Failure("old_browser");
    }
    const [snapshot, ...kept] = (await this.snapshots.read()) ?? [];
    if (snapshot) this.report({ done: 0, total: 0 });
    // A snapshot that does not open is made again.
    const restored =
      snapshot && (await this.boot(kept, snapshot.arrayBuffer()).catch(console.warn));
    if (restored) return restored;
    const files = await this.read(CORE);
    // Pyodide would wait for ever on a module that does not compile.
    if (!WebAssembly.validate(await files[0].arrayBuffer())) throw new Failure("old_browser");
    return this.boot(files);
  }

  private async boot(files: Blob[], snapshot?: Promise<ArrayBuffer>): Promise<PyodideAPI> {
    const [runtime, loader, stdlib, game] = files;
    const script = URL.createObjectURL(new Blob([loader], { type: "text/javascript" }));
    const [{ default: createPyodideModule }, archive] = await Promise.all([
      import(script),
      game.arrayBuffer(),
    ]);
    const options = {
      indexURL: new URL("./", location.href).href,
      lockFileContents: SITE.lock,
      createPyodideModule,
      env: { PYTHONPATH: PACKAGES, PYTHONDONTWRITEBYTECODE: "1" },
    };
    const restoreFetch = serve({ "pyodide.asm.wasm": runtime, "python_stdlib.zip": stdlib });
    const prepare = (pyodide: PyodideAPI) => {
      this.pyodide = pyodide;
      this.unpack(archive);
      pyodide.runPython(`import ${HOST}`);
      return pyodide;
    };
    try {
      if (snapshot) return prepare(await this.snapshots.restore(snapshot, options));
      return await this.snapshots.make(files, options, prepare);
    } finally {
      restoreFetch();
    }
  }

  install(library: Part): Promise<void> {
    const installing =
      this.libraries.get(library) ??
      this.read([library])
        .then(async ([archive]) => this.unpack(await archive.arrayBuffer()))
        .catch((error) => {
          this.libraries.delete(library);
          throw error;
        })
        .finally(() => this.report(null));
    this.libraries.set(library, installing);
    return installing;
  }

  private async read(parts: Part[]): Promise<Blob[]> {
    const kept = await Promise.all(parts.map((part) => this.downloads.kept(part)));
    const sizes = parts.map((part, n) => (kept[n] ? 0 : SITE.python[part].size));
    const progress = { done: 0, total: sizes.reduce((sum, size) => sum + size) };
    const count = (bytes: number) => {
      progress.done += bytes;
      this.report(progress);
    };
    count(0);
    const download = async (part: Part) => {
      const content = await this.downloads.fetch(part, count).catch(() => {
        throw new Failure("not_downloaded");
      });
      // On a full device the game still runs, though not offline.
      await this.downloads.keep(part, content).catch(() => {});
      return new Response(content);
    };
    return Promise.all(
      parts.map(async (part, n) => {
        const { body } = kept[n] ?? (await download(part));
        return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).blob();
      }),
    );
  }

  private unpack(archive: ArrayBuffer): void {
    const { FS, runPython } = this.pyodide as PyodideAPI;
    const files = Object.entries(unzipSync(new Uint8Array(archive)));
    const folders = files.map(([path]) => `${PACKAGES}/${path}`.replace(/\/[^/]*$/, ""));
    for (const folder of new Set(folders)) FS.mkdirTree(folder);
    for (const [path, content] of files)
      FS.writeFile(`${PACKAGES}/${path}`, content, { canOwn: true });
    runPython("import importlib; importlib.invalidate_caches()");
  }
}

/** Pyodide takes these files only through `fetch`. */
function serve(files: Record<string, Blob>): () => void {
  const real = globalThis.fetch;
  globalThis.fetch = async (url, init) => {
    const file = files[String(url).split("/").at(-1) ?? ""];
    const headers = { "Content-Type": "application/wasm" };
    return file ? new Response(file, { headers }) : real(url, init);
  };
  return () => {
    globalThis.fetch = real;
  };
}
