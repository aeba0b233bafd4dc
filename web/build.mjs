// Bundles the client into the Python package: the whole app, and the scorepad alone.
import { createHash } from "node:crypto";
import { readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";
import * as shared from "./pages.mjs";
import { boxNames, emblems, fewChunks, scorepadWords, tileArt, words } from "./plugins.mjs";

const { BUNDLE, installable, page, precacheOf, workerScript } = shared;
const OUT = "../src/vegasdice/hosts/server/client";
const WORDS = "boulevard errors game learn people reference tiles web".split(" ");
const LIBRARIES = [
  "preact",
  "@preact/signals",
  "idb",
  "fflate",
  "papaparse",
  "write-excel-file",
  "uqr",
];
/** The server tells a page with another to reload. */
const protocol = shared.hash(await readFile("src/protocol.ts"));
const icon = await readFile("icon.svg", "utf8");

/** One script with every language in it, as a page opened from a file can load no other. */
const inOneScript = (entry) =>
  build({
    ...BUNDLE,
    entryPoints: [`src/scorepad/${entry}`],
    outdir: "assets",
    format: "iife",
    loader: { ".woff2": "dataurl" },
    define: { SERVICE_WORKER: '"worker.js"' },
    plugins: [boxNames.esbuild, emblems.esbuild, scorepadWords.esbuild, words(WORDS).esbuild],
  });

async function app() {
  const { outputFiles, metafile } = await build({
    ...BUNDLE,
    entryPoints: {
      app: "src/main.tsx",
      game: "src/styles/index.css",
      pad: "src/scorepad/index.css",
    },
    outdir: "assets",
    entryNames: "[name]-[hash]",
    format: "esm",
    splitting: true,
    loader: { ".woff2": "file" },
    define: { SERVICE_WORKER: '"offline.js"' },
    plugins: [
      boxNames.esbuild,
      fewChunks,
      tileArt.esbuild,
      emblems.esbuild,
      scorepadWords.esbuild,
      words([...WORDS, "coach", "night"]).esbuild,
    ],
    metafile: true,
  });
  const files = new Map(
    outputFiles.map((file) => [`assets/${basename(file.path)}`, file.contents]),
  );
  const asset = (name) => [...files.keys()].find((path) => path.startsWith(`assets/${name}-`));
  /** A file with all that it needs at once. */
  const withImports = (path) => [
    path,
    ...metafile.outputs[path].imports
      .filter(({ kind, external }) => kind !== "dynamic-import" && !external)
      .flatMap((imported) => withImports(imported.path)),
  ];
  const head = (root, style) => [
    `<meta name="vegas-server" content="${root}" data-protocol="${protocol}" />`,
    `<link rel="icon" href="${root}icon.svg" />`,
    `<link rel="stylesheet" href="${root}${asset(style)}" />`,
    `<script type="module" src="${root}${asset("app")}"></script>`,
  ];
  const scriptsOf = (...entries) => [...new Set(entries.map(asset).flatMap(withImports))];
  const preloads = (root, paths) =>
    paths.map((path) => `<link rel="modulepreload" href="${root}${path}" />`);
  const scripts = scriptsOf("app", "Scorepad");
  const scorepad = await page(
    ...head("../", "pad"),
    ...preloads("../", scripts),
    ...installable("../"),
  );
  const languages = Object.keys(metafile.outputs).filter((path) =>
    metafile.outputs[path].entryPoint?.includes("-words/"),
  );
  const kept = [
    ...new Set([
      ...scripts,
      ...scriptsOf("InApp"),
      ...languages,
      ...["pad", "game"].map(asset).flatMap(withImports),
      "icon.svg",
    ]),
  ];
  files.set("icon.svg", icon);
  const start = await page(
    ...head("./", "game"),
    ...preloads("./", scriptsOf("app")),
    ...installable("./"),
  );
  const pages = { "": "index.html", "scorepad/": "scorepad/index.html" };
  files.set("index.html", start).set("scorepad/index.html", scorepad);
  const precache = precacheOf(files, [...kept, ...Object.values(pages)]);
  const fonts = ["righteous", "nunito", "jua"].map((name) => `@fontsource/${name}`);
  return [
    ...files,
    ...(await shared.icons()),
    ["manifest.json", shared.manifest("./")],
    ["licences.txt", await shared.licences([...LIBRARIES, "workbox-core", ...fonts])],
    ["offline.js", await workerScript("offline.ts", { precache, pages })],
    ["scorepad/worker.js", await workerScript("retired.ts", {})],
  ];
}

async function scorepadAlone() {
  const { outputFiles } = await inOneScript("alone.ts");
  const [script, style] = [".js", ".css"].map(
    (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text,
  );
  const allowed = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = `default-src 'none'; script-src ${allowed(script)}; style-src ${allowed(style)}; font-src data:; img-src 'self' data: blob:; manifest-src 'self'; worker-src 'self'`;
  const licences = await shared.licences([...LIBRARIES, "workbox-core", "@fontsource/righteous"]);
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}" />`,
    `<style>${style}</style>`,
    `<script type="module">${script}</script>`,
    `<!--\n${licences.replace(/-{2,}/g, "-")}\n-->`,
  ];
  const folder = new Map([
    ["index.html", await page(...installable(""), ...head)],
    ["manifest.json", shared.manifest("./")],
    ...(await shared.icons()),
  ]);
  const precache = precacheOf(folder, [...folder.keys()]);
  folder.set("worker.js", await workerScript("offline.ts", { precache, pages: {} }));
  return [
    ["scorepad/vegas-scorepad.html", await page(...head)],
    ...[...folder].map(([path, content]) => [`alone/${path}`, content]),
  ];
}

// `npm run logic -- FILE` bundles what the tests call.
if (process.argv[2] === "--logic") {
  await writeFile(process.argv[3], (await inOneScript("logic.ts")).outputFiles[0].contents);
} else {
  const files = (await Promise.all([app(), scorepadAlone()])).flat();
  await rm(OUT, { recursive: true, force: true });
  await shared.writeFiles(OUT, files);
}
