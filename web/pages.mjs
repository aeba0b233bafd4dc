// What the three builds share: for a server, for the site, and of the scorepad alone.
import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { BROWSERS } from "./plugins.mjs";

export const BUNDLE = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: BROWSERS,
  write: false,
};

export const hash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/** The app's one page, with these lines in its head. */
export const page = async (...head) =>
  (await readFile("index.html", "utf8")).replace("<!-- head -->", () => head.join("\n    "));

export const installable = (root) => [
  `<link rel="manifest" href="${root}manifest.json" />`,
  `<link rel="apple-touch-icon" href="${root}icon-180.png" />`,
];

export const manifest = (start_url) =>
  JSON.stringify({
    name: "Vegas Dice",
    start_url,
    display: "standalone",
    background_color: "#0d0b24",
    theme_color: "#0d0b24",
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  });

export const icons = () =>
  Promise.all(
    [180, 192, 512].map(async (size) => [`icon-${size}.png`, await readFile(`icons/${size}.png`)]),
  );

/** Its package has no file of its licence. */
const VALIDATOR =
  "@cfworker/json-schema is by Jeremy Danyow, under the MIT License: https://github.com/cfworker/cfworker";

export async function licences(names) {
  const read = async (name) =>
    `${name}\n\n${await readFile(`node_modules/${name}/LICENSE`, "utf8")}`;
  return [...(await Promise.all(names.map(read))), VALIDATOR].join("\n\n");
}

/** A script of `src/pocket/worker/`, with `site` as its `SITE`. */
export async function workerScript(entry, site) {
  const { outputFiles } = await build({
    ...BUNDLE,
    entryPoints: [`src/pocket/worker/${entry}`],
    format: entry === "main.ts" ? "esm" : "iife",
    external: ["node:*", "ws"],
    define: { SITE: JSON.stringify(site), "process.env.NODE_ENV": '"production"' },
  });
  return outputFiles[0].contents;
}

/** What the service worker keeps. `root` leads from its own folder to that of the files. */
export const precacheOf = (files, paths, root = "") =>
  paths.map((path) => ({
    url: root + path,
    revision: path.includes("assets/") ? null : hash(files.get(path)),
  }));

export async function writeFiles(folder, files) {
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}
