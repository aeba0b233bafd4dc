// Modules that are gathered from folders, so that a new tile or language needs no list.
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";

/** The oldest browsers that we support, as esbuild names them. */
export const BROWSERS = JSON.parse(await readFile("package.json", "utf8")).config.browsers;

const WORDS = "../src/vegasdice/words";

/** A module that `load` writes, as a plug-in for esbuild and one for Vitest. */
const gathered = (name, load) => ({
  esbuild: {
    name,
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${name}`) }, ({ path }) => ({
        path,
        namespace: name,
      }));
      build.onLoad({ filter: /./, namespace: name }, async ({ path }) => ({
        contents: await load(path.split("/")[1]),
        resolveDir: ".",
      }));
    },
  },
  vite: {
    name,
    resolveId: (path) => (path.startsWith(name) ? `\0${path}` : null),
    load: (path) => (path.startsWith(`\0${name}`) ? load(path.split("/")[1]) : null),
  },
});

/** Each file of a folder, by its tile's id. */
const byTile = (name, folder) =>
  gathered(name, async () => {
    const ids = (await readdir(folder)).map((file) => basename(file, ".tsx")).sort();
    const file = (id) => JSON.stringify(resolve(folder, `${id}.tsx`));
    return `${ids.map((id) => `import ${id} from ${file(id)};`).join("")}export default {${ids}};`;
  });

export const tileArt = byTile("all-tile-art", "src/tiles/art");
export const emblems = byTile("all-emblems", "src/pieces/emblems");

async function readWords(files, code) {
  const paths = files.map((file) => `${WORDS}/${code}/${file}.json`).filter(existsSync);
  const texts = await Promise.all(paths.map((path) => readFile(path, "utf8")));
  return Object.assign({}, ...texts.map((text) => JSON.parse(text)));
}

const asModule = (entries) =>
  `export default JSON.parse(${JSON.stringify(JSON.stringify(entries))});`;

/** The start page needs only the titles of these. */
const LATER = ["boulevard", "coach", "learn", "reference", "tiles"];

/** These files of each catalogue, in two parts. A language loads when it is asked for. */
export const words = (files, module = "all-words") =>
  gathered(module, async (wanted) => {
    if (wanted) {
      const [code, part] = wanted.split(".");
      const later = await readWords(LATER, code);
      const isLater = (key) =>
        key in later && !/^(\w+\.title$|start\.|edition\.|error\.)/.test(key);
      const entries = Object.entries(await readWords(files, code));
      return asModule(
        Object.fromEntries(entries.filter(([key]) => isLater(key) === (part === "later"))),
      );
    }
    const codes = (await readdir(WORDS)).filter((code) => existsSync(`${WORDS}/${code}/game.json`));
    const names = {};
    for (const code of codes) names[code] = (await readWords(files, code)).language;
    const loaders = (part) =>
      codes.map((code) => `"${code}": () => import("${module}/${code}.${part}.words")`);
    return `export const languages = ${JSON.stringify(names)};
      export const first = {${loaders("first")}}, later = {${loaders("later")}};`;
  });

/** The names in the English box, which the guides show in every language. */
export const boxNames = gathered("box-names", async () => {
  const entries = Object.entries(await readWords(["tiles", "boulevard", "errors"], "en"));
  const isName = ([key]) => /^(tile\.\w+\.name|module\.\w+)$/.test(key);
  return asModule(Object.fromEntries(entries.filter(isName)));
});

/**
 * esbuild makes a chunk for each set of pages that share a file: fifty for the table, each a request.
 * So a lazy page also imports what is loaded anyway, or is soon: the app, and mostly the table.
 */
export const fewChunks = {
  name: "few-chunks",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, importer, resolveDir }) => {
      if (kind !== "dynamic-import") return;
      const nearTable = importer.endsWith("main.tsx") && !path.includes("scorepad");
      return { path: resolve(resolveDir, path), namespace: nearTable ? "game" : "lazy" };
    });
    const before = { lazy: ["main"], game: ["main", "table/TablePage"] };
    for (const [namespace, files] of Object.entries(before)) {
      const imports = files.map((file) => `import "./src/${file}";`).join("");
      build.onLoad({ filter: /./, namespace }, ({ path }) => ({
        contents: `${imports}export * from ${JSON.stringify(path)};`,
        resolveDir: ".",
      }));
    }
  },
};

/** They load with the scorepad, to keep the start page light. */
export const scorepadWords = words(["scorepad"], "scorepad-words");
