// Bundles the client into the Python package.
import { copyFile, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";

// Gathers src/tiles/art/, so that a new tile's art needs no list.
const tileArt = {
  name: "all-tile-art",
  setup(build) {
    build.onResolve({ filter: /^all-tile-art$/ }, ({ path }) => ({ path, namespace: "tiles" }));
    build.onLoad({ filter: /./, namespace: "tiles" }, async () => {
      const ids = (await readdir("src/tiles/art")).map((file) => basename(file, ".tsx")).sort();
      const imports = ids.map((id) => `import ${id} from "./${id}";`).join("");
      return { contents: `${imports}export default {${ids}};`, resolveDir: "src/tiles/art" };
    });
  },
};

const out = "../src/vegasdice/server/client";
await rm(out, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { app: "src/main.tsx" },
  outdir: `${out}/assets`,
  entryNames: "[name]-[hash]",
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["safari16", "chrome111", "firefox115"],
  loader: { ".woff2": "file" },
  plugins: [tileArt],
  metafile: true,
});
const asset = (ending) =>
  `assets/${basename(Object.keys(metafile.outputs).find((path) => path.endsWith(ending)))}`;
const page = await readFile("index.html", "utf8");
await writeFile(
  `${out}/index.html`,
  page.replace("app.js", asset(".js")).replace("app.css", asset(".css")),
);
await copyFile("icon.svg", `${out}/icon.svg`);

const licences = [];
for (const name of ["preact", "@fontsource/righteous"]) {
  licences.push(`${name}\n\n${await readFile(`node_modules/${name}/LICENSE`, "utf8")}`);
}
await writeFile(`${out}/licences.txt`, licences.join("\n\n"));
