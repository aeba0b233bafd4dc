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

/** These files of each catalogue. English is built in, and the others load when asked for. */
export function words(files, module = "all-words") {
  const read = async (code) => {
    const paths = files.map((file) => `${WORDS}/${code}/${file}.json`).filter(existsSync);
    const texts = await Promise.all(paths.map((path) => readFile(path, "utf8")));
    return Object.assign({}, ...texts.map((text) => JSON.parse(text)));
  };
  return gathered(module, async (code) => {
    const parsed = (entries) => `JSON.parse(${JSON.stringify(JSON.stringify(entries))})`;
    if (code) return `export default ${parsed(await read(code))};`;
    const codes = (await readdir(WORDS)).filter((one) => existsSync(`${WORDS}/${one}/game.json`));
    const languages = [];
    for (const one of codes) {
      const name = JSON.stringify((await read(one)).language);
      const entries = one === "en" ? "english" : `(await import("${module}/${one}")).default`;
      languages.push(`"${one}": { name: ${name}, load: async () => ${entries} }`);
    }
    const english = `export const english = ${parsed(await read("en"))};`;
    return `${english}export const languages = {${languages}};`;
  });
}

/** They load with the scorepad, to keep the start page light. */
export const scorepadWords = words(["scorepad"], "scorepad-words");
