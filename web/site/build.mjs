// Writes the static site: the server's own client, with a worker in the server's place.
import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { BROWSERS } from "../plugins.mjs";
import { filesIn, packPython } from "./python.mjs";

// Node would quote the line that threw, and Pyodide's is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [stage, numpy, out] = process.argv.slice(2);
const PYODIDE_NOTICE =
  "Pyodide is under the Mozilla Public License 2.0, and its source is at https://github.com/pyodide/pyodide. It includes CPython, under the PSF License.";

const files = new Map(await filesIn("../src/vegasdice/hosts/server/client"));
const hash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

function addAsset(name, ending, content) {
  const path = `assets/${name}-${hash(content)}${ending}`;
  files.set(path, content);
  return path;
}

async function bundle(entry, site) {
  const { outputFiles } = await build({
    entryPoints: [`src/pocket/worker/${entry}`],
    bundle: true,
    format: entry === "main.ts" ? "esm" : "iife",
    minify: true,
    write: false,
    target: BROWSERS,
    external: ["node:*", "ws"],
    define: { SITE: JSON.stringify(site), "process.env.NODE_ENV": '"production"' },
  });
  return outputFiles[0].contents;
}

// The scorepad's own installation gives way to that of the whole site.
files.set("manifest.json", files.get("scorepad/manifest.json"));
for (const name of ["manifest.json", "worker.js"]) files.delete(`scorepad/${name}`);
for (const [path, content] of [...files]) {
  if (/^scorepad\/icon-\d+\.png$/.test(path)) files.set(path.replace("scorepad/", ""), content);
}

const shell = [...files.keys()].filter((path) => !/(\.html|licences\.txt)$/.test(path));
const { parts, licences, lock } = await packPython(stage, numpy);
const python = {};
for (const [name, bytes] of Object.entries(parts)) {
  python[name] = { path: addAsset(name, ".bin", bytes), size: bytes.length };
}
const answers = JSON.parse(await readFile(join(stage, "answers.json"), "utf8"));
const worker = addAsset("worker", ".js", await bundle("main.ts", { python, lock, answers }));

// Offline, a page comes from a copy named by its hash. A host that is halfway through an update
// can then never pair one version's page with another's scripts.
const pages = {};
for (const folder of ["", "scorepad/"]) {
  const root = folder && "../";
  const head = [
    `<meta name="vegas-pocket" content="${root}${worker}" />`,
    `<meta name="vegas-python" content="${root || "./"}" />`,
    `<link rel="manifest" href="${root}manifest.json" />`,
    `<link rel="apple-touch-icon" href="${root}icon-180.png" />`,
  ];
  const page = String(files.get(`${folder}index.html`))
    .replace(/\s*<link rel="(manifest|apple-touch-icon)".*/g, "")
    .replace(/<meta name="vegas-server".*/, head.join("\n    "));
  files.set(`${folder}index.html`, page);
  pages[folder] = addAsset("page", ".html", page);
}

for (const name of ["idb", "fflate", "workbox-core"]) {
  licences.push(`${name}\n\n${await readFile(`node_modules/${name}/LICENSE`, "utf8")}`);
}
files.set("licences.txt", [files.get("licences.txt"), PYODIDE_NOTICE, ...licences].join("\n\n"));

const precache = [...shell, worker, ...Object.values(pages)].map((url) => ({
  url,
  revision: url.includes("assets/") ? null : hash(files.get(url)),
}));
files.set("offline.js", await bundle("offline.ts", { python, precache, pages }));
// GitHub Pages would otherwise run Jekyll over a branch that holds the site.
files.set(".nojekyll", "");

for (const [path, content] of files) {
  await mkdir(dirname(join(out, path)), { recursive: true });
  await writeFile(join(out, path), content);
}
