// Bundles the scorepad, a page of its own that needs no server, into the client's folder.
import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { build } from "esbuild";
import { BROWSERS, emblems, words } from "./plugins.mjs";

const SOURCE = "src/scorepad";
const WORDS = "boulevard errors game learn people reference scorepad tiles web".split(" ");
const ICONS = [180, 192, 512];
const hash = (content, form = "base64") => createHash("sha256").update(content).digest(form);

/** One script with every language in it, as a page opened from a file can load no other. */
const bundle = (entry, options) =>
  build({
    entryPoints: { pad: `${SOURCE}/${entry}` },
    bundle: true,
    format: "iife",
    minify: true,
    charset: "utf8",
    target: BROWSERS,
    plugins: [emblems.esbuild, words(WORDS).esbuild],
    ...options,
  });

async function assets(font) {
  const options = { outdir: "assets", entryNames: "[name]-[hash]", loader: { ".woff2": font } };
  const { outputFiles } = await bundle("main.tsx", { ...options, write: false });
  const ending = (end) => outputFiles.find(({ path }) => path.endsWith(end));
  return { all: outputFiles, script: ending(".js"), style: ending(".css") };
}

const page = async (...links) =>
  (await readFile(`${SOURCE}/index.html`, "utf8")).replace("<!-- links -->", () =>
    links.join("\n    "),
  );

async function licences() {
  const texts = [];
  for (const name of [
    "preact",
    "@preact/signals",
    "fflate",
    "papaparse",
    "write-excel-file",
    "@fontsource/righteous",
  ]) {
    texts.push(`${name}\n\n${await readFile(`node_modules/${name}/LICENSE`, "utf8")}`);
  }
  return texts.join("\n\n");
}

async function singleFile(icon) {
  const { script, style } = await assets("dataurl");
  const policy = `default-src 'none'; script-src 'sha256-${hash(script.text)}'; style-src 'sha256-${hash(style.text)}'; font-src data:; img-src data: blob:`;
  return page(
    `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}" />`,
    `<style>${style.text}</style>`,
    `<script type="module">${script.text}</script>`,
    `<!--\n${(await licences()).replace(/-{2,}/g, "-")}\n-->`,
  );
}

export async function buildScorepad(client) {
  const { all, script, style } = await assets("file");
  const url = ({ path }) => `assets/${basename(path)}`;
  const icon = await readFile("icon.svg", "utf8");
  const files = Object.fromEntries(all.map((file) => [url(file), file.contents]));
  for (const size of ICONS) {
    files[`icon-${size}.png`] = await readFile(`${SOURCE}/icons/${size}.png`);
  }
  files["icon.svg"] = icon;
  files["manifest.json"] = JSON.stringify({
    name: "Vegas Dice",
    start_url: "./",
    display: "standalone",
    background_color: "#0d0b24",
    theme_color: "#0d0b24",
    icons: ICONS.slice(1).map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  });
  const kept = ["./", ...Object.keys(files)];
  files["index.html"] = await page(
    // `vegas scorepad` takes this line out.
    '<meta name="vegas-server" content="../" />',
    '<link rel="icon" href="icon.svg" />',
    '<link rel="apple-touch-icon" href="icon-180.png" />',
    '<link rel="manifest" href="manifest.json" />',
    `<link rel="stylesheet" href="${url(style)}" />`,
    `<script defer src="${url(script)}"></script>`,
  );
  files["worker.js"] = (await readFile(`${SOURCE}/worker.js`, "utf8"))
    .replace("VERSION", JSON.stringify(hash(files["index.html"], "hex").slice(0, 12)))
    .replace("FILES", JSON.stringify(kept));
  files["licences.txt"] = await licences();
  files["vegas-scorepad.html"] = await singleFile(icon);
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(`${client}/scorepad/${name}`), { recursive: true });
    await writeFile(`${client}/scorepad/${name}`, content);
  }
}

// `npm run logic -- FILE` bundles what the tests call.
if (process.argv[2] === "--logic") await bundle("logic.ts", { outfile: process.argv[3] });
