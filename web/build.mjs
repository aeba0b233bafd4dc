// Bundles the client into the Python package.
import { copyFile, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";
import { buildScorepad } from "./build-scorepad.mjs";
import { BROWSERS, emblems, tileArt, words } from "./plugins.mjs";

const out = "../src/vegasdice/hosts/server/client";
await rm(out, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { app: "src/main.tsx" },
  outdir: `${out}/assets`,
  entryNames: "[name]-[hash]",
  bundle: true,
  format: "esm",
  splitting: true,
  minify: true,
  charset: "utf8",
  target: BROWSERS,
  loader: { ".woff2": "file" },
  plugins: [
    tileArt.esbuild,
    emblems.esbuild,
    words([
      "boulevard",
      "coach",
      "errors",
      "game",
      "learn",
      "night",
      "people",
      "reference",
      "tiles",
      "web",
    ]).esbuild,
  ],
  metafile: true,
});
const asset = (ending) =>
  `assets/${basename(Object.keys(metafile.outputs).find((path) => path.includes("/app-") && path.endsWith(ending)))}`;
const page = await readFile("index.html", "utf8");
await writeFile(
  `${out}/index.html`,
  page.replace("app.js", asset(".js")).replace("app.css", asset(".css")),
);
await copyFile("icon.svg", `${out}/icon.svg`);
await buildScorepad(out);

const licences = [];
for (const name of [
  "preact",
  "@preact/signals",
  "@fontsource/righteous",
  "@fontsource/nunito",
  "@fontsource/jua",
]) {
  licences.push(`${name}\n\n${await readFile(`node_modules/${name}/LICENSE`, "utf8")}`);
}
await writeFile(`${out}/licences.txt`, licences.join("\n\n"));
