// Writes the static site: the server's own client, with a worker in the server's place.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { hash, installable, precacheOf, workerScript, writeFiles } from "../pages.mjs";
import { filesIn, packPython } from "./python.mjs";

// Node would quote the line that threw, and Pyodide's is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [stage, numpy, out, relay] = process.argv.slice(2);
const PYODIDE_NOTICE =
  "Pyodide is under the Mozilla Public License 2.0, and its source is at https://github.com/pyodide/pyodide. It includes CPython, under the PSF License.";

const files = new Map(await filesIn("../src/vegasdice/hosts/server/client"));

function addAsset(name, ending, content) {
  const path = `assets/${name}-${hash(content)}${ending}`;
  files.set(path, content);
  return path;
}

for (const path of files.keys()) {
  if (path.startsWith("alone/") || ["offline.js", "scorepad/worker.js"].includes(path))
    files.delete(path);
}

const shell = [...files.keys()].filter((path) => !path.endsWith(".html"));
const { parts, licences, lock } = await packPython(stage, numpy);
const python = {};
for (const [name, bytes] of Object.entries(parts)) {
  python[name] = { path: addAsset(name, ".bin", bytes), size: bytes.length };
}
const answers = JSON.parse(await readFile(join(stage, "answers.json"), "utf8"));
const worker = addAsset("worker", ".js", await workerScript("main.ts", { python, lock, answers }));

// Offline, a page comes from a copy named by its hash. A host that is halfway through an update
// can then never pair one version's page with another's scripts.
const pages = {};
for (const folder of ["", "scorepad/"]) {
  const root = folder && "../";
  const pocket = `<meta name="vegas-pocket" content="${root}${worker}" data-relay="${relay}" />`;
  const head = [pocket, ...installable(root)];
  const page = String(files.get(`${folder}index.html`))
    .replace(/\s*<link rel="(manifest|apple-touch-icon)".*/g, "")
    .replace(/<meta name="vegas-server".*/, (line) => [line, ...head].join("\n    "));
  files.set(`${folder}index.html`, page);
  pages[folder] = addAsset("page", ".html", page);
}

files.set("licences.txt", [files.get("licences.txt"), PYODIDE_NOTICE, ...licences].join("\n\n"));

const precache = precacheOf(files, [...shell, worker, ...Object.values(pages)]);
files.set("offline.js", await workerScript("offline.ts", { python, precache, pages }));
// GitHub Pages would otherwise run Jekyll over a branch that holds the site.
files.set(".nojekyll", "");

await writeFiles(out, files);
